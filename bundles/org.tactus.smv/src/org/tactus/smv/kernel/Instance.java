package org.tactus.smv.kernel;

import java.util.Optional;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.Definition;

/**
 * One use of a module.
 *
 * @param name its full name, which is empty for the module at the top
 * @param process the full name of the process that it is, or is part of
 */
public record Instance(String name, Definition module, Optional<Instance> parent, Span source, String process) {
    /** The full name of what it declares under this name. */
    public String qualify(String local) {
        return join(name, local);
    }

    public static String join(String owner, String part) {
        return owner.isEmpty() ? part : owner + "." + part;
    }
}
