// A classic BPF filter for bubblewrap and confiner.c; see seccomp(2). It refuses calls that hold memory outside
// every limit, keep state from one run to the next, or reach into another process. No maze program needs them.

interface Architecture {
  readonly audit: number;
  readonly prlimit: number;
  readonly refused: Readonly<Record<string, number>>;
  readonly socketpair: number;
  /** Refused only without namespaces: the network, others' IPC objects, and attributes on shared files. */
  readonly refusedWithoutNamespaces: Readonly<Record<string, number>>;
}

const SHARED = { io_uring_setup: 425, memfd_secret: 447 };

const ARCHITECTURES: Readonly<Record<string, Architecture>> = {
  x64: {
    audit: 0xc000003e,
    prlimit: 302,
    socketpair: 53,
    refusedWithoutNamespaces: {
      shmat: 30,
      socket: 41,
      semop: 65,
      semctl: 66,
      msgsnd: 69,
      setxattr: 188,
      lsetxattr: 189,
      fsetxattr: 190,
      semtimedop: 220,
      setxattrat: 463,
    },
    refused: {
      ...SHARED,
      shmget: 29,
      semget: 64,
      msgget: 68,
      ptrace: 101,
      mq_open: 240,
      add_key: 248,
      request_key: 249,
      keyctl: 250,
      unshare: 272,
      memfd_create: 319,
      bpf: 321,
    },
  },
  arm64: {
    audit: 0xc00000b7,
    prlimit: 261,
    socketpair: 199,
    refusedWithoutNamespaces: {
      setxattr: 5,
      lsetxattr: 6,
      fsetxattr: 7,
      msgsnd: 189,
      semctl: 191,
      semtimedop: 192,
      semop: 193,
      shmat: 196,
      socket: 198,
      setxattrat: 463,
    },
    refused: {
      ...SHARED,
      unshare: 97,
      ptrace: 117,
      mq_open: 180,
      msgget: 186,
      semget: 190,
      shmget: 194,
      add_key: 217,
      request_key: 218,
      keyctl: 219,
      memfd_create: 279,
      bpf: 280,
    },
  },
};

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [NUMBER_OFFSET, ARCHITECTURE_OFFSET, FIRST_ARGUMENT_OFFSET, SECOND_ARGUMENT_OFFSET] = [0, 4, 16, 24];
const [AF_UNIX, SOCK_DGRAM] = [1, 2];
const [ALLOW, FAIL_WITH_EPERM] = [0x7fff0000, 0x00050001];
const X32_CALLS = 0x40000000;

/** A number is how many instructions to skip. */
type Target = "next" | "allow" | "refuse" | number;
type Instruction = readonly [code: number, operand: number, ifTrue?: Target, ifFalse?: Target];

const refusing = (calls: Architecture["refused"]): Instruction[] =>
  Object.values(calls).map((call) => [IF_EQUAL, call, "refuse"]);

function withoutNamespaces({ refusedWithoutNamespaces, socketpair }: Architecture): Instruction[] {
  // Runtimes use a connected pair as a pipe, but a datagram socket could send to any other.
  const onlyConnected: Instruction[] = [
    [LOAD, FIRST_ARGUMENT_OFFSET],
    [IF_EQUAL, AF_UNIX, "next", "refuse"],
    [LOAD, SECOND_ARGUMENT_OFFSET],
    [IF_ANY_BIT, SOCK_DGRAM, "refuse", "allow"],
  ];
  return [
    ...refusing(refusedWithoutNamespaces),
    [IF_EQUAL, socketpair, "next", onlyConnected.length],
    ...onlyConnected,
  ];
}

/** Null on a processor whose call numbers we do not know. */
export function seccompFilter(protection: "bubblewrap" | "uid"): Uint8Array | null {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return null;
  const program: Instruction[] = [
    [LOAD, ARCHITECTURE_OFFSET],
    [IF_EQUAL, architecture.audit, "next", "refuse"],
    [LOAD, NUMBER_OFFSET],
    [IF_AT_LEAST, X32_CALLS, "refuse"],
    ...refusing(architecture.refused),
    ...(protection === "uid" ? withoutNamespaces(architecture) : []),
    // A process may set its own limits (pid 0), but not the loop's.
    [IF_EQUAL, architecture.prlimit, "next", "allow"],
    [LOAD, FIRST_ARGUMENT_OFFSET],
    [IF_EQUAL, 0, "allow", "refuse"],
    [RETURN, ALLOW],
    [RETURN, FAIL_WITH_EPERM],
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, operand, ifTrue = "next", ifFalse = "next"]] of program.entries()) {
    const jumps = { next: 0, allow: program.length - index - 3, refuse: program.length - index - 2 };
    bytes.writeUInt16LE(code, index * 8);
    bytes.set(
      [ifTrue, ifFalse].map((target) => (typeof target === "number" ? target : jumps[target])),
      index * 8 + 2,
    );
    bytes.writeUInt32LE(operand, index * 8 + 4);
  }
  return bytes;
}
