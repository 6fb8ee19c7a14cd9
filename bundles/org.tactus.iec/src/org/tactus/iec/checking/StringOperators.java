package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;

/** The typing rules of the functions on strings. A result has room for all that it can hold. */
record StringOperators(Origin origin) {
    Value apply(Builtin operator, List<Operand> operands) {
        if (!(operands.get(0).type() instanceof DataType.Text first)) {
            throw operands.get(0).mismatch("a string");
        }
        int strings = switch (operator) {
            case CONCAT -> operands.size();
            case INSERT, REPLACE, FIND -> 2;
            default -> 1;
        };
        List<Value> values = new ArrayList<>();
        int length = 0;
        for (Operand operand : operands.subList(0, strings)) {
            if (!(operand.type() instanceof DataType.Text text) || text.kind() != first.kind()) {
                throw operand.mismatch(first.keyword());
            }
            values.add(operand.value());
            length = Math.min(length + text.length(), Limits.CHARACTERS);
        }
        operands.subList(strings, operands.size())
                .forEach(count -> values.add(count.number().value()));
        boolean counts = operator == Builtin.LEN || operator == Builtin.FIND;
        return new Value.Applied(
                operator, counts ? Elementary.INT : new DataType.Text(first.kind(), length), values, origin);
    }
}
