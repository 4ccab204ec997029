import { recall, remember } from "./memory.js";

export let language = recall("language") || (navigator.language.startsWith("ko") ? "ko" : "en");
document.documentElement.lang = language;

export function switchLanguage() {
  language = document.documentElement.lang = language === "ko" ? "en" : "ko";
  remember("language", language);
}

/**
 * @param {string} english
 * @param {string} korean
 */
export function say(english, korean) {
  return language === "ko" ? korean : english;
}
