package org.tactus.smv.kernel;

import java.util.List;

/**
 * A model with its modules written out. Each list of actions reads only what it has written before.
 *
 * @param initial makes a first state
 * @param transition makes the next state
 * @param settled runs on each state once it is made
 */
public record TransitionSystem(
        Instance top,
        List<Cell> cells,
        List<Action> initial,
        List<Action> transition,
        List<Action> settled,
        List<Term> justice,
        List<Property> compassion,
        List<Property> specifications,
        Limits limits) {}
