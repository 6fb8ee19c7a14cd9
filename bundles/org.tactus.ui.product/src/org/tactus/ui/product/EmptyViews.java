package org.tactus.ui.product;

import java.util.Map;
import org.eclipse.debug.ui.AbstractDebugView;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Tree;
import org.tactus.ui.editor.support.Advice;

/** Writes into the platform's debug views what to do while they are empty. */
@NonNullByDefault({})
final class EmptyViews {
    private static final Map<String, String> ADVICE = Map.of(
            IDebugUIConstants.ID_DEBUG_VIEW, "Press Debug (F11), or Simulate. The call stack of the run appears here.",
            IDebugUIConstants.ID_VARIABLE_VIEW, "The variables appear here once a run is on view.",
            IDebugUIConstants.ID_BREAKPOINT_VIEW,
                    "Double-click the margin beside a line, or press Ctrl+Shift+B, to set a breakpoint.");

    private EmptyViews() {}

    static void advise(AbstractDebugView view) {
        String advice = ADVICE.get(view.getSite().getId());
        if (advice != null && view.getViewer().getControl() instanceof Tree tree && tree.getData(advice) == null) {
            tree.setData(advice, true);
            Advice.offer(tree, advice);
        }
    }
}
