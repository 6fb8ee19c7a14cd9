package org.tactus.iec.tree;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that some files declare.
 *
 * @param implementations of the user's units and of the standard blocks that they use
 * @param globals every declaration of a global, by the key of its name
 * @param listed the globals that are declared outside any unit
 * @param users of each program that other units call or read
 * @param periods in milliseconds, of the configurations and programs that run at one interval
 * @param tasks of the configurations that need scheduling
 */
public record Application(
        Map<Routine, Implementation> implementations,
        Map<String, List<Field>> globals,
        Members listed,
        Map<Routine, Users> users,
        Map<Routine, Integer> periods,
        Map<Routine, List<Task>> tasks) {
    /** The units that may call a program, and those that name it at all. One that cannot be read is an empty value. */
    public record Users(Set<Optional<Routine>> callers, Set<Optional<Routine>> all) {}
}
