package mazegrade;

import java.io.IOException;
import java.io.InputStream;

/** Standard input a line at a time, as a keyboard gives it, so that the first Scanner does not swallow the rest. */
public final class Keyboard extends InputStream {
    @Override
    public int read() throws IOException {
        return System.in.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length) {
            int next = read();
            if (next < 0) return count == 0 ? -1 : count;
            buffer[offset + count++] = (byte) next;
            if (next == '\n') break;
        }
        return count;
    }
}
