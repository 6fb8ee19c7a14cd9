(* Written by tactus filter (checksum a90ec736): direct form I, in words of 8 bits. The integer 16 stands for 1. *)
FUNCTION_BLOCK quiet
VAR_INPUT
    x : INT (-16..16); (* -1 to 1 *)
END_VAR
VAR_OUTPUT
    y : INT;
    overflow : BOOL; (* a sum of this cycle did not fit the word *)
END_VAR
VAR CONSTANT
    B0 : INT := 4; (* 0.25 *)
    A1 : INT := -4; (* -0.25 *)
    A2 : INT := 10; (* 0.625 *)
END_VAR
VAR
    y1, y2 : INT;
END_VAR
VAR_TEMP
    sum : DINT;
END_VAR
    sum := quiet_times(B0, x)
         - quiet_times(A1, y1)
         - quiet_times(A2, y2);
    overflow := sum < -128 OR sum > 127;
    y := quiet_store(sum);

    y2 := y1;
    y1 := y;
END_FUNCTION_BLOCK

(* A product, rounded towards zero. *)
FUNCTION quiet_times : DINT
VAR_INPUT
    coefficient, signal : INT;
END_VAR
VAR
    product : DINT;
END_VAR
    product := INT_TO_DINT(coefficient) * INT_TO_DINT(signal);
    quiet_times := product / 16;
END_FUNCTION

(* A sum, saturated to the word. *)
FUNCTION quiet_store : INT
VAR_INPUT
    sum : DINT;
END_VAR
VAR
    fitted : DINT;
END_VAR
    fitted := LIMIT(-128, sum, 127);
    quiet_store := DINT_TO_INT(fitted);
END_FUNCTION
