package org.tactus.smv.kernel;

import org.tactus.model.Span;

/**
 * A place in the text, in one instance of its module.
 *
 * @param implied whether the text only implies what happens here, so that stepping passes over it
 */
public record Site(Span source, Instance instance, boolean implied) {
    public Site(Span source, Instance instance) {
        this(source, instance, false);
    }
}
