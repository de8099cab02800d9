import { h, render } from "preact";
import type { KitData } from "../report/kit.ts";
import { addControls, pageData } from "./controls.ts";
import { KitPage } from "./kit/kit-page.tsx";

addControls();
render(h(KitPage, { data: pageData<KitData>() }), document.querySelector("main")!);
