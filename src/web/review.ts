import { h, render } from "preact";
import type { PageData } from "../review/protocol.ts";
import { addControls, pageData } from "./controls.ts";
import { ReviewPage } from "./review/review-page.tsx";

addControls();
render(h(ReviewPage, pageData<PageData>()), document.querySelector("main")!);
