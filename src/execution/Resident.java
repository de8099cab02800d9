import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Runs one main class on many inputs, each in a new class loader. Input is a length and that many bytes for
 * each case, and output is the same, or -1 for a case that must be run in a JVM of its own. It stops at the first
 * case that leaves anything behind.
 */
public class Resident {
    static final int MAX_OUTPUT = 200_000;

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        DataInputStream cases = new DataInputStream(System.in);
        DataOutputStream answers = new DataOutputStream(new FileOutputStream(FileDescriptor.out));
        String[] folders = args[0].split(File.pathSeparator);
        URL[] classPath = new URL[folders.length];
        for (int i = 0; i < folders.length; i++) classPath[i] = new File(folders[i]).toURI().toURL();
        Object properties = System.getProperties().clone();
        Locale locale = Locale.getDefault();

        for (String length; (length = cases.readLine()) != null;) {
            byte[] input = new byte[Integer.parseInt(length)];
            cases.readFully(input);
            ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(likeSystemOut(output));
            System.setErr(likeSystemOut(errors));
            ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent());
            Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            long deadline = System.nanoTime() + Long.parseLong(args[2]) * 1_000_000;
            boolean clear = true;
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException thrown) {
                clear = false;
            }
            clear &= System.nanoTime() < deadline && output.size() + errors.size() <= MAX_OUTPUT;

            boolean untouched = Thread.activeCount() == 1 && !Thread.interrupted() && new File(".").list().length == 0
                && properties.equals(System.getProperties()) && locale == Locale.getDefault();
            if (!untouched) break;
            answers.writeInt(clear ? output.size() : -1);
            if (clear) output.writeTo(answers);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Buffered like the real one, so that bytes that a program never flushes are lost here too. */
    static PrintStream likeSystemOut(OutputStream sink) throws IOException {
        return new PrintStream(new BufferedOutputStream(sink, 8192), true, "UTF-8");
    }
}
