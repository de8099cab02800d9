// Where the students' kit keeps a maze.
export const mazeFile = (name: string): string => `mazes/${name}.yaml`;
export const inputFile = (name: string): string => `inputs/${name}.txt`;
