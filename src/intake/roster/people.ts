import type { LmsSheet, Student } from "../../model/submission.ts";
import { cell, findColumn, type TableRow } from "../table.ts";

/** One row of a roster. */
export interface Person extends Student {
  readonly row: TableRow;
  /** A login, an e-mail name or another number by which files may be named. */
  readonly aliases: readonly string[];
}

export interface Roster {
  readonly people: readonly Person[];
  readonly sheet: LmsSheet | null;
  /** The columns that may name each student's team. */
  readonly teamColumns: readonly number[];
}

export const NUMBER_HEADERS = [
  "学号,學號,学生学号,学号/工号,学工号,学籍号,student id,student number,student no,id number",
  "sis user id,sid,matriculation number,Matrikelnummer,ID-Nummer,学籍番号,ID号,OrgDefinedId",
].flatMap((names) => names.split(","));
const LOGIN_HEADERS = [
  "sis login id",
  "username",
  "user name",
  "login",
  "netid",
  "user id",
  "login id",
  "用户名",
  "账号",
];
export const ID_HEADERS = [...NUMBER_HEADERS, "id", ...LOGIN_HEADERS];
export const CANVAS_ID_HEADERS = ["canvas id", "canvas user id"];
export const TEAM_HEADERS =
  "team,team name,group name,group,小组,组号,组名,组别,分组,群组,群組,队名,Gruppe,Groupe,Grupo".split(",");

const NAME_HEADERS = ["姓名", "学生姓名", "full name", "student name", "name", "student", "名字", "学生", "全名"];
const FIRST_NAME_HEADERS = ["first name", "given name", "forename", "Vorname", "名"];
const LAST_NAME_HEADERS = ["last name", "surname", "family name", "Nachname", "姓"];

/** A total or a note below the students. */
export function isFooter(row: TableRow): boolean {
  return /^(```|(total|count)\b|合计|总计|共\s*\d|备注|注[:：])/i.test(cell(row, 0));
}

export function nameColumns(header: TableRow): number[] {
  const parts = [FIRST_NAME_HEADERS, LAST_NAME_HEADERS].map((names) => findColumn(header, names));
  return (parts.includes(-1) ? [findColumn(header, NAME_HEADERS)] : parts).filter((column) => column >= 0);
}

export function nameIn(row: TableRow, columns: readonly number[]): string | null {
  return (
    columns
      .map((column) => cell(row, column))
      .join(" ")
      .trim() || null
  );
}

/** Reads the logins and e-mail names from the rows under `header`. */
export function aliasReader(header: TableRow): (row: TableRow) => string[] {
  const columns = [NUMBER_HEADERS, LOGIN_HEADERS].map((names) => findColumn(header, names));
  return (row) => {
    const texts = [
      ...columns.map((column) => cell(row, column)),
      ...row.cells.filter((text) => /^\s*[^\s@]+@\S+\s*$/.test(text)),
    ];
    return texts.map((text) => text.replace(/@.*/s, "").trim()).filter((text) => text !== "");
  };
}
