package org.tactus.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Remembers why a write has failed, which a PrintWriter on top of it would keep to itself. */
final class Watched extends FilterOutputStream {
    private Optional<IOException> failure = Optional.empty();

    Watched(OutputStream out) {
        super(out);
    }

    @Override
    @NonNullByDefault({})
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = Optional.of(e);
            throw e;
        }
    }

    void rethrow() throws IOException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
