// Where the students' kit keeps mazes, literal cases and the staff's code.
export const mazeFile = (name: string): string => `mazes/${name}.yaml`;
export const inputFile = (name: string): string => `inputs/${name}.txt`;
export const caseFile = (name: string, extension: "in" | "ans"): string => `cases/${name}.${extension}`;
export const PROVIDED_FOLDER = "provided";
export const checkerFolder = (groupIndex: number): string => `checkers/${groupIndex + 1}`;
