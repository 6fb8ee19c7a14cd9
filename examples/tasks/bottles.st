(* A fast task counts bottles at a light barrier. A slow one books them, and loses some. *)
PROGRAM CountBottles
VAR_EXTERNAL barrier : BOOL; counted, pending : USINT; END_VAR
VAR edge : R_TRIG; END_VAR
    edge(CLK := barrier);
    IF edge.Q THEN
        counted := counted + 1;
        pending := pending + 1;
    END_IF;
END_PROGRAM

PROGRAM BookBottles
VAR_EXTERNAL pending, booked : USINT; END_VAR
    booked := booked + pending;
    pending := 0;
END_PROGRAM

CONFIGURATION Bottles
    VAR_GLOBAL
        barrier AT %IX0.0 : BOOL;
        counted, pending, booked : USINT;
    END_VAR
    RESOURCE Cpu ON PLC
        TASK Fast(INTERVAL := T#10ms, PRIORITY := 0);
        TASK Slow(INTERVAL := T#40ms, PRIORITY := 1);
        PROGRAM counter WITH Fast : CountBottles;
        PROGRAM books WITH Slow : BookBottles;
    END_RESOURCE
END_CONFIGURATION
