package mazegrade;

/** Stands in for Thread.sleep, so that an animation takes no time. */
public class Pause {
    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds >= 30000) Thread.sleep(milliseconds);
    }
}
