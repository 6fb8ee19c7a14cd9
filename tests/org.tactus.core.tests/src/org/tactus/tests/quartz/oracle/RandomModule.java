package org.tactus.tests.quartz.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tactus.tests.quartz.oracle.Expression.Binary;
import org.tactus.tests.quartz.oracle.Expression.Conditional;
import org.tactus.tests.quartz.oracle.Expression.Literal;
import org.tactus.tests.quartz.oracle.Expression.Name;
import org.tactus.tests.quartz.oracle.Expression.Not;
import org.tactus.tests.quartz.oracle.Statement.Abort;
import org.tactus.tests.quartz.oracle.Statement.Choose;
import org.tactus.tests.quartz.oracle.Statement.Derived;
import org.tactus.tests.quartz.oracle.Statement.DoWhile;
import org.tactus.tests.quartz.oracle.Statement.During;
import org.tactus.tests.quartz.oracle.Statement.If;
import org.tactus.tests.quartz.oracle.Statement.Local;
import org.tactus.tests.quartz.oracle.Statement.Parallel;
import org.tactus.tests.quartz.oracle.Statement.Pause;
import org.tactus.tests.quartz.oracle.Statement.Sequence;
import org.tactus.tests.quartz.oracle.Statement.Suspend;
import org.tactus.tests.quartz.oracle.Statement.Write;

/** Makes small modules, with odds that leave most of them free of faults and that let locals show in the outputs. */
public final class RandomModule {
    private final SplittableRandom random;
    private final List<Variable> locals = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private int declarations;

    private RandomModule(long seed) {
        random = new SplittableRandom(seed);
    }

    static Module of(long seed) {
        RandomModule maker = new RandomModule(seed);
        int size = maker.random.nextInt(3, 16);
        Statement body = maker.oneIn(4) ? maker.statement(size) : loop(maker.loopBody(size));
        return new Module(body, Stream.generate(maker::invariant).limit(3).toList());
    }

    /** The module M, without requirements. */
    public static String text(long seed) {
        return of(seed).text();
    }

    private Statement statement(int size) {
        if (size <= 1) {
            return oneIn(3) ? waiting() : write();
        }
        int left = random.nextInt(1, size);
        int right = size - left;
        return switch (random.nextInt(16)) {
            case 0, 1 -> new If(condition(), statement(left), oneIn(2) ? statement(right) : Statement.NOTHING);
            case 2, 3 ->
                new Parallel(
                        timed(left),
                        pick(List.of("||", "||", "||", "||", "&&", "&&", "|||", "&&&", "|", "&")),
                        timed(right),
                        false);
            case 4, 5 -> repetition(size - 1);
            case 6, 7 -> new Abort(timed(size - 1), condition(), oneIn(2), oneIn(2));
            case 8, 9 ->
                new Suspend(timed(size - 1), condition(), oneIn(2), oneIn(2) ? label() : "", Suspend.Phase.NEW);
            case 10, 11 -> local(size - 1);
            case 12 ->
                oneIn(3)
                        ? new Choose(statement(left), statement(right))
                        : new During(statement(size - 1), write(), oneIn(2), oneIn(2), false);
            default -> new Sequence(statement(left), statement(right));
        };
    }

    /** A statement with a pause in it. */
    private Statement timed(int size) {
        int before = labels.size();
        Statement statement = statement(size);
        return labels.size() > before && oneIn(2) ? statement : withPause(statement);
    }

    private Statement withPause(Statement statement) {
        return oneIn(2) ? new Sequence(statement, pause()) : new Sequence(pause(), statement);
    }

    /** A body that never takes time is refused, so one that may be instantaneous begins by waiting for an input. */
    private Statement loopBody(int size) {
        if (oneIn(2)) {
            return local(size);
        }
        return oneIn(12)
                ? new Sequence(new If(new Name("a"), pause(), Statement.NOTHING), statement(size))
                : withPause(statement(size));
    }

    private Statement repetition(int size) {
        Expression condition = condition();
        Statement body = loopBody(size);
        String block = " {\n" + body.text().indent(2) + "}";
        String tested = "(" + condition.text() + ")" + block;
        return switch (random.nextInt(9)) {
            case 0 -> loop(body);
            case 1, 2 ->
                new Derived("while" + tested, new If(condition, new DoWhile(body, condition), Statement.NOTHING));
            case 3 -> {
                Pause pause = pause();
                yield oneIn(2)
                        ? new Derived(pause.label() + ": always" + block, loop(new Sequence(pause, body)))
                        : new Derived(pause.label() + ": immediate always" + block, loop(new Sequence(body, pause)));
            }
            case 4 -> {
                Pause halt = pause();
                yield new Derived(halt.label() + ": each" + tested, each(condition, body, halt));
            }
            case 5 -> {
                Pause first = pause();
                Pause halt = pause();
                yield new Derived(
                        first.label() + ", " + halt.label() + ": every" + tested,
                        new Sequence(new DoWhile(first, new Not(condition)), each(condition, body, halt)));
            }
            default -> new DoWhile(body, condition);
        };
    }

    private static Statement each(Expression condition, Statement body, Pause halt) {
        return loop(new Abort(new Sequence(body, loop(halt)), condition, false, false));
    }

    private static Statement loop(Statement body) {
        return new Derived("loop {\n" + body.text().indent(2) + "}", new DoWhile(body, Expression.TRUE));
    }

    /** It acts both before and after its pause, where two incarnations meet. */
    private Statement local(int size) {
        Variable variable = new Variable("v" + declarations++, oneIn(2), oneIn(4) ? 3 : 2);
        locals.add(variable);
        Statement head = oneIn(2) ? probe(variable) : write();
        Statement body =
                new Sequence(head, new Sequence(withPause(statement(size - 1)), oneIn(2) ? probe(variable) : write()));
        locals.remove(variable);
        return new Local(variable, body, false);
    }

    private Statement probe(Variable local) {
        return new If(
                test(local),
                new Write(pick(Module.OUTPUTS.subList(0, 3)), Expression.TRUE, oneIn(2)),
                Statement.NOTHING);
    }

    private Statement waiting() {
        Pause pause = pause();
        Expression condition = condition();
        Statement await = new DoWhile(pause, new Not(condition));
        String text = "await(" + condition.text() + ");";
        return switch (random.nextInt(10)) {
            case 0 -> new Derived(pause.label() + ": halt;", loop(pause));
            case 1, 2 -> new Derived(pause.label() + ": " + text, await);
            case 3, 4 ->
                new Derived(
                        pause.label() + ": immediate " + text, new If(new Not(condition), await, Statement.NOTHING));
            default -> pause;
        };
    }

    private Statement write() {
        Variable target = pick(locals.isEmpty() || oneIn(2) ? Module.OUTPUTS : locals);
        boolean delayed = oneIn(target.event() ? 3 : 2);
        if (target.isBoolean()) {
            return new Write(target, oneIn(target.event() ? 6 : 2) ? condition() : Expression.TRUE, delayed);
        }
        Expression source = new Name(
                delayed && oneIn(2)
                        ? target.name()
                        : read(variable -> !variable.isBoolean()).name());
        Expression successor = new Binary(source, "+", new Literal(1));
        Expression value = switch (random.nextInt(10)) {
            case 0 -> successor;
            case 1 -> new Conditional(condition(), source, new Literal(1));
            case 2, 3, 4 -> new Binary(successor, "%", new Literal(target.size()));
            default -> new Literal(oneIn(4) ? 2 : 1);
        };
        return new Write(target, value, delayed);
    }

    private Expression condition() {
        Expression atom = test(read(variable -> true));
        return oneIn(4) ? new Binary(atom, pick(List.of("&", "|", "xor")), condition()) : atom;
    }

    private Variable read(Predicate<Variable> fits) {
        List<Variable> near = locals.stream().filter(fits).toList();
        List<Variable> far = oneIn(5) ? Module.OUTPUTS : Module.INPUTS;
        return pick(
                !near.isEmpty() && oneIn(4) ? near : far.stream().filter(fits).toList());
    }

    private Expression test(Variable variable) {
        Expression name = new Name(variable.name());
        Expression atom = variable.isBoolean()
                ? name
                : new Binary(name, oneIn(2) ? "==" : "<", new Literal(random.nextInt(1, 3)));
        return oneIn(3) ? new Not(atom) : atom;
    }

    private Expression invariant() {
        return new Not(new Binary(observation(), "&", observation()));
    }

    private Expression observation() {
        return labels.isEmpty() || oneIn(2) ? test(pick(Module.OUTPUTS)) : new Name(pick(labels));
    }

    private Pause pause() {
        return new Pause(label(), false);
    }

    private String label() {
        String label = "p" + labels.size();
        labels.add(label);
        return label;
    }

    private boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
