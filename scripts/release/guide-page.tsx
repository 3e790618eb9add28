import { marked } from "marked";
import { page } from "./page";

/** The guides' names, in docs/ and on the site, and their titles. */
export const GUIDES = { "guia-del-jugador": "Guía del jugador", "guia-del-master": "Guía del máster" };

export function guidePage(title: string, markdown: string): string {
  const html = marked(markdown.replaceAll(".md)", ".html)"), { async: false });
  return page(title, <article dangerouslySetInnerHTML={{ __html: html }} />);
}
