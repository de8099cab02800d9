const HAS_OFFSET = /T.*(Z|[+-]\d\d:?\d\d)$/;

/** Shows ISO 8601 times as `2027-03-01 23:59`, in the course's time zone or else in UTC. */
export function timeFormatter(timeZone: string | undefined): (time: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (time) => {
    if (!HAS_OFFSET.test(time)) return time.slice(0, 16).replace("T", " ");
    // Sweden writes dates in the ISO order.
    format ??= new Intl.DateTimeFormat("sv-SE", {
      timeZone: timeZone ?? "UTC",
      dateStyle: "short",
      timeStyle: "short",
    });
    return format.format(new Date(time)) + (timeZone ? "" : " UTC");
  };
}
