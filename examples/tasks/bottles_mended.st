(* The repair of bottles.st: each variable has one writer, and the slow task reads the count once. *)
PROGRAM CountOnly
VAR_EXTERNAL barrier : BOOL; counted : USINT; END_VAR
VAR edge : R_TRIG; END_VAR
    edge(CLK := barrier);
    IF edge.Q THEN
        counted := counted + 1;
    END_IF;
END_PROGRAM

PROGRAM BookDifference
VAR_EXTERNAL counted, booked : USINT; END_VAR
VAR previous : USINT; END_VAR
VAR_TEMP current : USINT; END_VAR
    current := counted;
    booked := booked + (current - previous);
    previous := current;
END_PROGRAM

CONFIGURATION BottlesMended
    VAR_GLOBAL
        barrier AT %IX0.0 : BOOL;
        counted, booked : USINT;
    END_VAR
    RESOURCE Cpu ON PLC
        TASK Fast(INTERVAL := T#10ms, PRIORITY := 0);
        TASK Slow(INTERVAL := T#40ms, PRIORITY := 1);
        PROGRAM counter WITH Fast : CountOnly;
        PROGRAM books WITH Slow : BookDifference;
    END_RESOURCE
END_CONFIGURATION
