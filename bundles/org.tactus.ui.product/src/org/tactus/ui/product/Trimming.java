package org.tactus.ui.product;

import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.debug.ui.AbstractDebugView;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.tactus.ui.editor.support.Palette;

/** Hides what the platform's debug views offer in their own code, where no activity reaches, and a run has no use for. */
@NonNullByDefault({})
final class Trimming implements IPartListener2 {
    /** Most of these actions have no id, so they go by their class. */
    private static final Set<String> UNUSED = Set.of(
            "AddToFavoritesAction",
            "ChangeVariableValueAction",
            "DisconnectCommandAction",
            "DropToFrameCommandAction",
            "EditLaunchConfigurationAction",
            "EditSourceLookupPathAction",
            "LookupSourceAction",
            "PasteBreakpointsAction",
            "PropertyDialogAction",
            "ShowTargetBreakpointsAction",
            "ShowTypesAction",
            "SuspendCommandAction",
            "TerminateAllAction",
            "TerminateAndRelaunchAction",
            "TerminateAndRemoveAction",
            "ToggleLogicalStructureAction",
            "ToggleStepFiltersAction");

    /** The window's tool bar has these, with their counterparts backwards. */
    private static final Set<String> STEPS =
            Set.of("ResumeCommandAction", "StepIntoCommandAction", "StepOverCommandAction", "StepReturnCommandAction");

    private static final IMenuListener CONTEXT_MENU = menu -> hide(menu, UNUSED);

    static void start(IWorkbenchPage page) {
        Trimming trimming = new Trimming();
        page.addPartListener(trimming);
        Stream.of(page.getViewReferences()).forEach(trimming::partVisible);
    }

    @Override
    public void partVisible(IWorkbenchPartReference reference) {
        if (reference.getPart(false) instanceof AbstractDebugView view) {
            EmptyViews.advise(view);
            // A change has the same colour here as in the table, in either theme.
            PreferenceConverter.setValue(
                    DebugUITools.getPreferenceStore(),
                    IDebugUIConstants.PREF_CHANGED_VALUE_BACKGROUND,
                    Palette.CHANGE.color().getRGB());
            IActionBars bars = view.getViewSite().getActionBars();
            hide(bars.getToolBarManager(), UNUSED);
            hide(bars.getToolBarManager(), STEPS);
            // The view menus are about panes, columns and groups that are not there.
            view.getSite().getService(MPart.class).getMenus().stream()
                    .filter(menu -> menu.getTags().contains("ViewMenu"))
                    .forEach(menu -> menu.setVisible(false));
            bars.getToolBarManager().update(true);
            bars.updateActionBars();
            view.getContextMenuManagers().forEach(menu -> menu.addMenuListener(CONTEXT_MENU));
        }
    }

    private static void hide(IContributionManager manager, Set<String> classes) {
        for (IContributionItem item : manager.getItems()) {
            if (item instanceof ActionContributionItem entry
                    && classes.contains(entry.getAction().getClass().getSimpleName())) {
                item.setVisible(false);
            }
        }
    }
}
