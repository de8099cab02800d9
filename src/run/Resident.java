import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.util.*;

/**
 * Runs one main class on many inputs, each in a new class loader. Input is a length and that many bytes for
 * each case, and output is the same. It stops at the first case that leaves anything behind or throws.
 */
public class Resident {
    static final int MAX_OUTPUT = 200_000;

    public static void main(String[] args) throws Exception {
        DataInputStream cases = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream answers = new DataOutputStream(new FileOutputStream(FileDescriptor.out));
        String[] folders = args[0].split(File.pathSeparator);
        URL[] classPath = new URL[folders.length];
        for (int i = 0; i < folders.length; i++) classPath[i] = new File(folders[i]).toURI().toURL();
        Object properties = System.getProperties().clone();
        Locale locale = Locale.getDefault();

        for (int count = cases.readInt(); count > 0; count--) {
            byte[] input = new byte[cases.readInt()];
            cases.readFully(input);
            ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(likeSystemOut(output));
            System.setErr(likeSystemOut(errors));
            ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent());
            Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);

            boolean untouched = Thread.activeCount() == 1 && !Thread.interrupted() && new File(".").list().length == 0
                && properties.equals(System.getProperties()) && locale == Locale.getDefault();
            if (!untouched || output.size() + errors.size() > MAX_OUTPUT) break;
            answers.writeInt(output.size());
            output.writeTo(answers);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Buffered like the real one, so that bytes that a program never flushes are lost here too. */
    static PrintStream likeSystemOut(OutputStream sink) throws IOException {
        return new PrintStream(new BufferedOutputStream(sink, 8192), true, "UTF-8");
    }
}
