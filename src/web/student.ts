import { addControls } from "./controls.ts";

addControls();
