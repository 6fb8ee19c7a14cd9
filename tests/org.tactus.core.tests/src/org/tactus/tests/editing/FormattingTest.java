package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.model.SourceFile;

class FormattingTest {
    private static void assertFormats(String name, String messy, String tidy) {
        assertEquals(tidy, Samples.formatted(new SourceFile(name, messy)));
        assertEquals(tidy, Samples.formatted(new SourceFile(name, tidy)));
    }

    @Test
    void everySampleKeepsItsWordsAndCommentsAndIsFormattedOnce() throws IOException {
        List<SourceFile> samples = Samples.all();
        assertTrue(samples.size() > 80);
        for (SourceFile file : samples) {
            for (String text :
                    List.of(file.text(), file.text().replaceAll("(?m)^ +", "").replace(", ", " ,\t"))) {
                SourceFile tidy = new SourceFile(file.name(), Samples.formatted(new SourceFile(file.name(), text)));

                assertEquals(words(new SourceFile(file.name(), text)), words(tidy), file.name());
                assertEquals(Optional.of(List.of()), Samples.editing(tidy).format(tidy), file.name());
            }
        }
    }

    /** The lines without their blanks, and what the lexer makes of them. */
    private static List<String> words(SourceFile file) {
        Stream<String> lines =
                file.text().lines().map(line -> line.replaceAll("\\s", "")).filter(line -> !line.isEmpty());
        Stream<String> lexed = Samples.editing(file).highlight(file.text()).stream()
                .map(word -> word.style()
                        + file.text(file.span(word.offset(), word.length())).replaceAll("\\s", ""));
        return Stream.concat(lines, lexed).toList();
    }

    @Test
    void wellKeptExamplesStayAsTheyAre() throws IOException {
        assertAll(Samples.in("../../examples", 2).stream()
                .filter(file -> file.name().matches("(conveyor|emergency_stop|Arbiter|Lift|bridge)\\..*"))
                .map(file -> () -> assertEquals(file.text(), Samples.formatted(file), file.name())));
    }

    @Test
    void instructionsAndDeclarationsLineUp() {
        assertFormats("p.il", """
                  PROGRAM p
                 VAR
                a,b:BOOL;   (* both *)
                n:INT:=-1;
                lamp AT %QX0.0:BOOL; t:TON;
                (* no more,
                   for now *)
                   END_VAR



                LD a
                AND ( b
                OR t . Q
                )
                  again : CAL t (
                IN:=a ,
                PT:=T#1s
                )
                JMPC again
                END_PROGRAM""", """
                PROGRAM p
                VAR
                    a, b : BOOL; (* both *)
                    n              : INT := -1;
                    lamp AT %QX0.0 : BOOL; t : TON;
                    (* no more,
                       for now *)
                END_VAR

                    LD    a
                    AND(  b
                        OR    t.Q
                    )
                again: CAL   t(
                        IN := a,
                        PT := T#1s
                    )
                    JMPC  again
                END_PROGRAM
                """);
    }

    @Test
    void statementsAreIndentedAndLineEndingsKept() {
        assertFormats(
                "f.st",
                "FUNCTION f:INT\r\nIF a[1]>0 THEN\r\nf:=a[1]- -1;\r\nELSE\r\nf:=MAX(1,2)\r\n*3;\r\nEND_IF;\r\nEND_FUNCTION",
                "FUNCTION f : INT\r\n    IF a[1] > 0 THEN\r\n        f := a[1] - -1;\r\n    ELSE\r\n        f := MAX(1, 2)\r\n            * 3;\r\n    END_IF;\r\nEND_FUNCTION\r\n");
    }

    @Test
    void quartzIndentsWithAndWithoutBraces() {
        assertFormats("M.qrz", """
                module M(event ? a,! o,[2] nat {4} n){
                loop
                if(a&
                !a){
                w :pause ;
                }else
                next (n [0])=n[1]-1;
                }""", """
                module M(event ?a, !o, [2]nat{4} n) {
                    loop
                        if (a &
                            !a) {
                            w: pause;
                        } else
                            next(n[0]) = n[1]-1;
                }
                """);
    }

    @Test
    void requirementsGetBlanksAroundOperators() {
        assertFormats(
                "p.req",
                " verify p cycle 5ms .. 20ms ;\nrequire r :G(a . b [1]->! c\n&n in 0 .. 7);// why",
                "verify p cycle 5ms..20ms;\nrequire r: G (a.b[1] -> !c\n    & n in 0..7); // why\n");
    }

    @Test
    void aFileWithASyntaxErrorIsLeftAlone() {
        for (SourceFile file :
                Samples.files("p.il", "PROGRAM p\nLD (\n", "M.qrz", "module M( {", "p.req", "require  r G a;")) {
            assertEquals(Optional.empty(), Samples.editing(file).format(file), file.name());
        }
    }
}
