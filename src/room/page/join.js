// The first screen: a face, a name and, without a link's token, the room's code.

import { button, face, fill, make, named } from "./dom.js";
import { present, rove } from "./keys.js";
import { recall, remember } from "./memory.js";
import { say, switchLanguage } from "./words.js";

/** In the order of faces.svg, where the children come before them. */
const FIRST_ANIMAL = 9;

function animalNames() {
  return say(
    "Mouse Rabbit Sheep Pig Dog Monkey Horse Snake Tiger Dragon Chick Cat Owl Frog Bear Fox",
    "쥐 토끼 양 돼지 강아지 원숭이 말 뱀 호랑이 용 병아리 고양이 부엉이 개구리 곰 여우",
  ).split(" ");
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 */
function field(label, input) {
  return make("label", "field", label, input);
}

/**
 * @param {HTMLElement} screen
 * @param {string} token Empty if the code has to be typed.
 * @param {(hello: object) => void} enter
 */
export function showJoin(screen, token, enter) {
  const animals = animalNames();
  let chosen = Number(recall("animal") || Math.floor(Math.random() * animals.length));
  const portrait = make("div", "portrait");
  const name = Object.assign(make("input", ""), {
    name: "name",
    maxLength: 20,
    value: recall("name"),
  });
  const code = Object.assign(make("input", "code"), {
    name: "code",
    inputMode: "numeric",
    required: true,
    maxLength: 8,
    placeholder: "123 456",
  });
  const choices = animals.map((animal, index) =>
    named(
      button(face(FIRST_ANIMAL + index), () => choose(index)),
      animal,
    ),
  );
  const faces = make("div", "choices", ...choices);
  rove(faces, say("Face", "얼굴"), undefined, chosen);
  /** @param {number} index */
  function choose(index) {
    chosen = index;
    remember("animal", String(index));
    fill(portrait, face(FIRST_ANIMAL + index));
    name.placeholder = animals[index];
    choices.forEach((choice, each) => choice.setAttribute("aria-pressed", String(each === index)));
  }
  choose(chosen);
  name.addEventListener("input", () => remember("name", name.value));

  const other = button(say("한국어", "English"), () => {
    switchLanguage();
    showJoin(screen, token, enter);
    screen.querySelector("button")?.focus();
  });
  other.lang = say("ko", "en");
  const submit = make("button", "primary", say("Join", "들어가기"));
  const form = make(
    "form",
    "join",
    make("header", "", make("h1", "", say("Noripan", "놀이판")), other),
    portrait,
    faces,
    field(say("Name", "이름"), name),
    !token && field(say("The room's code", "방 번호"), code),
    submit,
  );
  form.autocomplete = "off";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit.disabled = true;
    const key = token ? { join: token } : { code: code.value };
    enter({ ...key, name: name.value.trim() || animals[chosen], face: FIRST_ANIMAL + chosen });
  });
  present(screen, form);
}
