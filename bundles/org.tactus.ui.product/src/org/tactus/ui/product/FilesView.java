package org.tactus.ui.product;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.model.WorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.views.navigator.ResourceComparator;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.support.Advice;
import org.tactus.ui.editor.support.UiThread;

/** The open folders as a tree. */
@NonNullByDefault({})
public final class FilesView extends ViewPart {
    public static final String ID = "org.tactus.ui.product.files";

    private TreeViewer tree;

    @Override
    public void createPartControl(Composite parent) {
        tree = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
        tree.setUseHashlookup(true);
        tree.setContentProvider(new WorkbenchContentProvider());
        tree.setLabelProvider(WorkbenchLabelProvider.getDecoratingWorkbenchLabelProvider());
        tree.setComparator(new ResourceComparator(ResourceComparator.NAME));
        tree.addFilter(new ViewerFilter() {
            @Override
            public boolean select(Viewer viewer, Object folder, Object member) {
                return !((IResource) member).getName().startsWith(".");
            }
        });
        tree.setInput(Folders.project());
        tree.expandToLevel(2);
        tree.addOpenListener(event -> open(tree.getStructuredSelection().getFirstElement()));

        getSite().setSelectionProvider(tree);
        Advice.offer(tree.getTree(), "Open your programs with File > Open Folder, or start with File > New.");

        // The menu is not registered with the site, or the platform would add its own entries for resources.
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fill);
        tree.getTree().setMenu(menu.createContextMenu(tree.getTree()));
    }

    private void fill(IMenuManager menu) {
        Object selected = tree.getStructuredSelection().getFirstElement();
        if (selected instanceof IFile) {
            menu.add(command("org.tactus.ui.verification.verify"));
        } else if (selected instanceof IFolder folder && Folders.isRoot(folder)) {
            menu.add(command("org.tactus.ui.product.closeFolder"));
        }
        menu.add(command("org.tactus.ui.product.new"));
        menu.add(command("org.tactus.ui.product.openFolder"));
    }

    private IContributionItem command(String id) {
        return new CommandContributionItem(new CommandContributionItemParameter(getSite(), null, id, SWT.PUSH));
    }

    void reveal(IResource resource) {
        tree.refresh();
        tree.expandToLevel(resource, 1);
        // Until the new rows are laid out, the tree would scroll to the wrong place.
        UiThread.later(() -> {
            if (!tree.getTree().isDisposed()) {
                tree.setSelection(new StructuredSelection(resource), true);
            }
        });
    }

    private void open(Object element) {
        if (element instanceof IFile file) {
            SourceEditors.open(getSite().getPage(), new FileEditorInput(file), true);
        } else if (element instanceof IFolder folder) {
            tree.setExpandedState(folder, !tree.getExpandedState(folder));
        }
    }

    @Override
    public void setFocus() {
        tree.getTree().setFocus();
    }
}
