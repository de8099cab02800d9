import { h, hydrate } from "preact";
import { StudentTable, type StudentTableData } from "../report/html/student-table.tsx";
import { addControls, pageData } from "./controls.ts";

addControls();
hydrate(h(StudentTable, { data: pageData<StudentTableData>() }), document.getElementById("students")!);
