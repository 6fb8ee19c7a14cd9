package org.tactus.ui.trace;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.IViewPart;
import org.tactus.ui.editor.support.Icons;

/** Fills the tool bar of a view. */
record ViewTools(IViewPart view) {
    void addButton(String text, String icon, Runnable effect) {
        add(text, icon, IAction.AS_PUSH_BUTTON, effect);
    }

    IAction addSwitch(String text, String icon, Runnable effect) {
        return add(text, icon, IAction.AS_CHECK_BOX, effect);
    }

    /** For a view whose tool bar would otherwise take a row of its own. */
    void addMenuItem(String text, String icon, Runnable effect) {
        view.getViewSite().getActionBars().getMenuManager().add(action(text, icon, effect));
    }

    private IAction add(String text, String icon, int style, Runnable effect) {
        IAction action = action(text, icon, style, effect);
        view.getViewSite().getActionBars().getToolBarManager().add(action);
        return action;
    }

    static IAction action(String text, String icon, Runnable effect) {
        return action(text, icon, IAction.AS_PUSH_BUTTON, effect);
    }

    private static IAction action(String text, String icon, int style, Runnable effect) {
        Action action = new Action(text, style) {
            @Override
            public void run() {
                effect.run();
            }
        };
        action.setImageDescriptor(Icons.of(ViewTools.class).descriptor(icon));
        return action;
    }
}
