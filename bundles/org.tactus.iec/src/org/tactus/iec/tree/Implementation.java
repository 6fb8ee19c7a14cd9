package org.tactus.iec.tree;

import java.util.List;
import org.tactus.model.Diagnostic;

/**
 * What a unit does when it is called.
 *
 * @param refusals its errors, and what it needs that Tactus cannot model. If there is any, the actions are not complete.
 */
public record Implementation(List<Action> actions, List<Diagnostic> refusals) {}
