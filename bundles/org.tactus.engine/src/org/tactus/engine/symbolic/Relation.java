package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.symbolic.Clustering.Part;

/** The frames that keep the constraints, as a partitioned relation between the state before and the state after. */
final class Relation {
    private final Bdds bdds;
    private final Variables variables;
    private final List<BDD> observed;
    private final BitSet given = new BitSet();
    private List<Part> clusters;
    private Schedule forwards;
    private Schedule backwards;

    Relation(Cone cone, Cone.Frame frame, Bdds bdds, Variables variables) {
        this.bdds = bdds;
        this.variables = variables;
        int mark = bdds.handles.mark();
        Translation translation = new Translation(cone.circuit, frame, bdds, variables);
        observed = translation.observed.stream().map(bdds.handles::pin).toList();
        bdds.handles.release(mark, translation.parts);
        given.or(variables.before);
        given.or(variables.after);
        observed.forEach(function -> given.or(bdds.support(function)));
        clusters = Clustering.of(translation.parts, given, variables, bdds);
        forwards = new Schedule(clusters, variables.after, given, bdds);
        backwards = new Schedule(clusters, variables.before, given, bdds);
        bdds.handles.release(mark, clusters.stream().map(Part::function).toList());
    }

    /** The frames in which an observed literal is true. */
    BDD observed(int number) {
        return observed.get(number);
    }

    /** The states after the given frames. A set of states stands for all frames that start there. */
    BDD image(BDD frames) {
        int mark = bdds.handles.mark();
        return bdds.handles.release(mark, variables.asBefore(forwards.product(frames)));
    }

    /** The states before the given frames. */
    BDD sources(BDD frames) {
        return backwards.product(frames);
    }

    BDD preimage(BDD states) {
        int mark = bdds.handles.mark();
        return bdds.handles.release(mark, sources(variables.asAfter(states)));
    }

    /** From now on it is right only for frames that start in these states, and is smaller for it. */
    void restrictTo(BDD states) {
        int mark = bdds.handles.mark();
        clusters = clusters.stream()
                .map(cluster -> bdds.simplify(cluster.function(), states))
                .map(function -> new Part(function, bdds.support(function)))
                .toList();
        forwards.free();
        backwards.free();
        forwards = new Schedule(clusters, variables.after, given, bdds);
        backwards = new Schedule(clusters, variables.before, given, bdds);
        bdds.handles.release(mark, clusters.stream().map(Part::function).toList());
    }
}
