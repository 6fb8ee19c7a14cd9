package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.support.Reals;

/** What the operators and standard functions give on reals, strings and dates. */
class ValuesTest {
    private static final String OPERANDS = """
            zero : REAL; half : REAL := 0.5; big : REAL := 3.0E38; tenth : LREAL := 0.1; n : INT := 7; d : DINT := 16777217;
            s : STRING := 'Hello'; t : TIME := T#1s; noon : TOD := TOD#12:00; eve : DT := DT#2024-02-28-23:59:59.5;
            """;

    private static Plc run(String type, String expression) {
        // To the fixtures, a slash between blanks is a line break.
        return new Plc("PROGRAM p VAR %s x : %s; END_VAR x := %s; END_PROGRAM"
                        .formatted(OPERANDS, type, expression.replace(" / ", "/")))
                .cycle();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            REAL      | 0.1 + 0.2 * half                     | 0.2
            LREAL     | tenth + 0.2                          | 0.30000000000000004
            LREAL     | REAL#0.1                             | 0.10000000149011612
            REAL      | 7.038531E-26                         | 7.038531E-26
            REAL      | REAL#-2.0E-8                         | -2.0E-8
            REAL      | 1.0 / 3.0                            | 0.33333334
            REAL      | 1 / 3                                | 0.0
            REAL      | n / 2.0                              | 3.5
            LREAL     | d * half                             | 8388608.5
            REAL      | DINT_TO_REAL(d)                      | 16777216.0
            REAL      | -zero                                | -0.0
            REAL      | ABS(-half) - ABS(-zero)              | 0.5
            BOOL      | -zero = zero AND NOT (-zero < zero)  | 1
            BOOL      | LT(-half, zero, half, 1)             | 1
            REAL      | SEL(n > 0, 1, 2.5)                   | 2.5
            REAL      | LIMIT(1, half, 2)                    | 1.0
            REAL      | MAX(-1.5, half, zero)                | 0.5
            REAL      | -half ** 2                           | -0.25
            REAL      | EXPT(half, n)                        | 0.0078125
            REAL      | SQRT(2)                              | 1.4142135
            LREAL     | 4 * ATAN(1.0)                        | 3.141592653589793
            REAL      | LOG(1000.0) + LN(EXP(zero)) + COS(zero) | 4.0
            INT       | REAL_TO_INT(half + 2)                | 2
            INT       | REAL_TO_INT(half + 3)                | 4
            INT       | TRUNC(half - 3)                      | -2
            SINT      | TO_SINT(127.49)                      | 127
            BOOL      | REAL_TO_BOOL(-zero)                  | 0
            TIME      | t * 2.5                              | T#2500ms
            REAL      | TIME_TO_REAL(t)                      | 1000.0
            LTIME     | TIME_TO_LTIME(t) / 3 - LTIME#1us     | LTIME#333332333ns
            TOD       | noon + T#13h                         | TOD#01:00:00
            TOD       | SUB_TOD_TIME(noon, T#12h1ms)         | TOD#23:59:59.999
            TIME      | noon - TOD#6:30:0                    | T#19800000ms
            DT        | eve + t                              | DT#2024-02-29-00:00:00.5
            DATE      | DT_TO_DATE(eve + t)                  | D#2024-02-29
            TOD       | DT_TO_TOD(eve)                       | TOD#23:59:59.5
            DT        | CONCAT_DATE_TOD(D#2000-1-2, noon)    | DT#2000-01-02-12:00:00
            TIME      | D#2024-03-01 - D#2024-02-28          | T#172800000ms
            UDINT     | DATE_TO_UDINT(D#1970-01-02)          | 86400
            DT        | UDINT_TO_DT(86401)                   | DT#1970-01-02-00:00:01
            BOOL      | eve < DT#2024-02-29-00:00:00         | 1
            STRING    | CONCAT(s, ', ', 'it$'s $$5$N')       | 'Hello, it$'s $$5$0A'
            STRING(3) | s                                    | 'Hel'
            INT       | LEN(s) * 10 + FIND(s, 'l')           | 53
            STRING    | CONCAT(LEFT(s, n), RIGHT(s, 2), LEFT(s, -1)) | 'Hellolo'
            STRING    | MID(s, 2, 2)                         | 'el'
            STRING    | INSERT(s, '--', 2)                   | 'He--llo'
            STRING    | DELETE(s, 2, 2)                      | 'Hlo'
            STRING    | REPLACE(s, 'ipp', 3, 2)              | 'Hippo'
            BOOL      | s < 'I' AND s > 'Hell' AND s <> 'hello' | 1
            STRING    | CONCAT(INT_TO_STRING(-n), TO_STRING(half), TIME_TO_STRING(t)) | '-70.5T#1000ms'
            REAL      | STRING_TO_REAL('1.5E2') + STRING_TO_INT(s) | 150.0
            WSTRING   | CONCAT("$20AC", TO_WSTRING(s))       | "$20ACHello"
            BYTE      | CHAR_TO_BYTE('A')                    | 65
            """)
    void givesThisValueWithoutAFault(String type, String expression, String expected) {
        Plc plc = run(type, expression);
        assertEquals(expected, plc.text("x"));
        assertEquals(List.of(), plc.faults());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REAL  | big * 2 - big                       | Inf   | finite: the result of big * 2 is
            REAL  | -half / zero                        | -Inf  | division: the divisor zero
            REAL  | SQRT(-half)                         | NaN   | finite: the result of SQRT(-half)
            REAL  | LN(zero)                            | -Inf  | finite: the result of LN(zero)
            REAL  | LREAL_TO_REAL(tenth * 1E40)         | Inf   | finite: the result of LREAL_TO_REAL
            REAL  | LIMIT(1, SQRT(-half), 2)            | 1.0   | finite: the result of SQRT
            BOOL  | SQRT(-half) >= 0 OR half > 1        | 0     | finite: the result of SQRT
            INT   | REAL_TO_INT(big)                    | 32767 | range: the result
            SINT  | TO_SINT(127.5)                      | 127   | range: the result
            UINT  | TRUNC(half - 1.5)                   | 0     | range: the result
            """)
    void onlyTheOperationThatLeavesTheFiniteValuesIsAtFault(
            String type, String expression, String expected, String fault) {
        Plc plc = run(type, expression);
        assertEquals(expected, plc.text("x"));
        assertEquals(1, plc.faults().size(), plc.faults()::toString);
        assertTrue(plc.faults().get(0).startsWith(fault), plc.faults()::toString);
    }

    @Test
    void comparisonsAndExtremesAgreeWithJavaOnTheEdges() {
        Plc plc = new Plc("""
                PROGRAM p VAR_INPUT a, b : REAL; END_VAR VAR order : ARRAY[0..7] OF BOOL; least, most, size : REAL; END_VAR
                order[0] := a < b; order[1] := a <= b; order[2] := a = b; order[3] := a <> b;
                order[4] := a > 0.0; order[5] := a >= 0.0; order[6] := a > -1.0; order[7] := a <= -0.0;
                least := MIN(a, b); most := MAX(a, b); size := -ABS(a); END_PROGRAM
                """);
        float[] edges = {-1 / 0f, -1, -Float.MIN_VALUE, -0f, 0, Float.MIN_VALUE, Float.MAX_VALUE, 1 / 0f, Float.NaN};
        for (float a : edges) {
            for (float b : edges) {
                plc.cycle("a=" + Reals.SINGLE.rank(a), "b=" + Reals.SINGLE.rank(b));
                assertEquals(
                        List.of(a < b, a <= b, a == b, a != b, a > 0, a >= 0, a > -1, a <= -0f),
                        IntStream.range(0, 8)
                                .mapToObj(i -> plc.value("order[" + i + "]").testBit(0))
                                .toList(),
                        a + " " + b);
                float x = Float.isNaN(a) ? b : a;
                float y = Float.isNaN(b) ? a : b;
                assertEquals(Math.min(x, y), Reals.SINGLE.value(plc.value("least")));
                assertEquals(Math.max(x, y), Reals.SINGLE.value(plc.value("most")));
                assertEquals(-Math.abs(a), Reals.SINGLE.value(plc.value("size")));
            }
        }
    }

    @Test
    void anEnumerationConvertsByItselfToAnIntegerThatHoldsIt() {
        new Plc(Fixtures.program("e : (Low := -2, High := 9); i : INT;", "LD e / ST i"))
                .cycle()
                .expect("i=-2");
    }

    @Test
    void aLiteralInTheCurrentResultTakesItsTypeAtEachUse() {
        Plc plc = new Plc(Fixtures.program(
                        "r, s : REAL; l : LREAL; b : BOOL;",
                        "LD 0.1 / ST r / ST l / LD b / JMPC two / LD 1 / JMP on / two: LD 2.5 / on: MUL r / ST s"))
                .cycle();
        assertEquals(List.of("0.1", "0.1", "0.1"), List.of(plc.text("r"), plc.text("l"), plc.text("s")));
    }
}
