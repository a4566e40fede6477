// The pages work as plain forms and links. This adds the pickers, the figure, copying and live progress.
// It never changes a page in place of loading another, so a page is always that of its address.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

function filled(form, keep = () => true) {
  return new URLSearchParams([...new FormData(form)].filter(([name, value]) => value !== "" && keep(name)));
}

// It gives null, and says so on the page, when the explorer has been stopped.
async function asked(address) {
  const response = await fetch(address).catch(() => null);
  one("#fechado").hidden = Boolean(response) || isLeaving;
  return response;
}

function setUpQuestion(form) {
  const context = (more) => `${filled(form, (name) => ["assunto", "def", "uf"].includes(name))}&${new URLSearchParams(more)}`;
  const adding = one("#novo-filtro");
  const waiting = one("#espera");
  const asLoaded = filled(form).toString();
  const isEdited = () => filled(form).toString() !== asLoaded;
  const has = (box, key, name) => name !== "" && box.dataset[key].split(" ").includes(name);

  function mark(option, reason) {
    option.disabled = Boolean(reason) && option.value !== "" && !option.selected;
    option.label = option.text + (option.disabled ? ` (${reason})` : "");
  }

  function offerWhatFits() {
    const axes = all("select[name=linha], select[name=coluna]", form);
    const measures = all("input[name=conteudo]", form);
    const filters = all(".filter", form);
    const refusal = (key, name) => {
      const box = measures.find((each) => each.checked && has(each, key, name));
      return box && `não há para ${box.dataset.title}`;
    };
    for (const select of axes) {
      for (const option of select.options) {
        const other = axes.find((each) => each !== select && each.value === option.value);
        mark(option, other ? `já está na ${other.name}` : refusal("refuses", option.value));
      }
    }
    for (const option of adding.options) {
      mark(option, filters.some((each) => each.dataset.name === option.value) ? "já está acima" : refusal("refusesFilter", option.value));
    }
    const used = [
      ...axes.map((select) => ["refuses", select.value, select.selectedOptions[0].text]),
      ...filters.map(({ dataset }) => ["refusesFilter", dataset.name, dataset.title]),
    ];
    const reasons = new Set();
    for (const box of measures) {
      const [, name, title] = used.find(([key, name]) => has(box, key, name)) ?? [];
      box.disabled = Boolean(name) && !box.checked;
      if (!box.disabled) continue;
      reasons.add(has(box, "hasAges", name) ? `já têm a sua idade, e não se dão por ${title}` : `têm um denominador que não se divide por ${title}`);
    }
    one("#apagados").textContent = reasons.size ? `Os conteúdos apagados ${[...reasons].join(", ou ")}.` : "";
    for (const filter of filters) one(".unused", filter).hidden = filled(form, (name) => /^[ftb]\./.test(name) && name.slice(2) === filter.dataset.name).size > 0;
    one("#mudou").hidden = !isEdited();
  }

  async function go(parameters, place = "") {
    await adding.added;
    // A filter that was chosen and not yet added is not lost.
    if (adding.value) parameters.append("filtro", adding.value);
    waiting.hidden = false;
    location.assign(`/tabela?${parameters}${place}`);
  }

  // The next page shows what applies to the other subject, and says what does not.
  function switchSubject(changed) {
    const kept = filled(form, (name) => name !== "def" || changed === "def");
    // Nobody chose the measure that a form starts with, and it may mean something else there.
    kept.delete("conteudo", one("[data-usual]", form).value);
    go(new URLSearchParams([...kept, ...new URLSearchParams(one("#guardados").dataset.pairs), ["rascunho", "1"]]), `#${changed}`);
  }

  // A choice beside the table takes the form's edits with it.
  function goWithEdits(event, chosen, place) {
    if (!isEdited()) return;
    event.preventDefault();
    const [before, next] = [new URLSearchParams(location.search), filled(form)];
    for (const name of new Set([...before.keys(), ...chosen.keys()])) {
      if (!chosen.has(name)) next.delete(name);
      else if (chosen.get(name) !== before.get(name)) next.set(name, chosen.get(name));
    }
    go(next, place);
  }

  async function addFilter() {
    const name = adding.value;
    if (!name) return adding.focus();
    adding.value = "";
    const response = await asked(`/filtro?${context({ nome: name })}`);
    if (!response?.ok) return (adding.value = name);
    if (!all(".filter", form).some((each) => each.dataset.name === name)) one("#filtros").append(one(".filter", parsed(await response.text())));
    offerWhatFits();
    one("#filtros > :last-child input:not([type=hidden])").focus();
  }

  async function search(picker) {
    const filter = picker.closest(".filter");
    const text = picker.value;
    const response = text.trim() && (await asked(`/buscar?${context({ nome: filter.dataset.name, q: text })}`));
    const { items = [], is_cut: isCut } = response?.ok ? await response.json() : {};
    if (picker.value !== text) return;
    const buttons = items.map(({ code, label }) => made("button", { type: "button", value: code, textContent: label }));
    const notice = isCut ? `Há mais resultados que estes ${items.length}. Escreva mais, para achá-los.` : text.trim() && !items.length ? "Nada encontrado." : "";
    one(".found", filter).replaceChildren(made("p", { className: "why", textContent: notice }), ...buttons);
  }

  function pick(button) {
    const filter = button.closest(".filter");
    let box = all(".boxes input", filter).find((each) => each.value === button.value);
    if (!box) {
      box = made("input", { type: "checkbox", name: `f.${filter.dataset.name}`, value: button.value });
      one(".boxes", filter).appendChild(made("label")).append(box, ` ${button.textContent}`);
    }
    box.checked = true;
    one(".found", filter).replaceChildren();
    Object.assign(one(".picker", filter), { value: "" }).focus();
    offerWhatFits();
  }

  let pause;
  form.addEventListener("input", ({ target }) => {
    if (target.matches("input")) offerWhatFits();
    if (!target.matches(".picker")) return;
    clearTimeout(pause);
    pause = setTimeout(search, 150, target);
  });
  form.addEventListener("keydown", async (event) => {
    if (!event.target.matches(".picker, .found button")) return;
    const stops = () => all(".picker, .found button", event.target.closest(".filter"));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const picksFirst = event.key === "Enter" && event.target.matches(".picker") && event.target.value !== "";
    if (step || picksFirst) event.preventDefault();
    if (step) stops()[stops().indexOf(event.target) + step]?.focus();
    if (!picksFirst) return;
    // The results on show may be those of fewer letters.
    const text = event.target.value;
    await search(event.target);
    if (event.target.value === text && stops()[1]) pick(stops()[1]);
  });
  form.addEventListener("change", ({ target }) => (["assunto", "def"].includes(target.name) ? switchSubject(target.name) : offerWhatFits()));
  form.addEventListener("click", ({ target }) => {
    if (target.id === "acrescentar") adding.added = Promise.all([adding.added, addFilter()]);
    if (target.matches(".found button")) pick(target);
    if (target.matches(".remove")) {
      target.closest(".filter").remove();
      offerWhatFits();
      adding.focus();
    }
    if (target.id === "desistir") {
      stop();
      waiting.hidden = true;
    }
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await adding.added;
    const parameters = filled(form);
    // With no measure ticked, the first is counted.
    if (!parameters.has("conteudo")) parameters.set("conteudo", one("[name=conteudo]:enabled", form).value);
    go(parameters);
  });
  one("main").addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/tabela?']");
    if (link && !event.ctrlKey && !event.metaKey) goWithEdits(event, new URL(link.href).searchParams, link.hash);
  });
  one("main").addEventListener("submit", (event) => event.target.method === "get" && goWithEdits(event, filled(event.target)));
  offerWhatFits();
  for (const picker of all(".picker", form)) if (picker.value) search(picker).then(() => picker.closest(".filter").scrollIntoView({ block: "nearest" }));
}

async function drawFigure(figure) {
  const response = await asked(`${figure.dataset.source}&largura=${Math.round(figure.clientWidth - 70)}`);
  const text = (await response?.text()) ?? "";
  if (response?.ok) figure.innerHTML = text;
  else figure.replaceChildren(...all("main .notice, main .lead", parsed(text)));
  // The browser's own tooltips are slow, and never show under a finger.
  for (const title of all("title", figure)) {
    title.parentNode.dataset.tip = title.textContent;
    title.remove();
  }
  const tip = figure.appendChild(made("div", { id: "dica", hidden: true }));
  for (const name of ["pointermove", "pointerdown"]) {
    figure.addEventListener(name, ({ target, clientX, clientY }) => {
      tip.hidden = !target.dataset.tip;
      tip.textContent = target.dataset.tip ?? "";
      tip.style.left = `${Math.max(Math.min(clientX + 12, innerWidth - tip.offsetWidth - 8), 0)}px`;
      tip.style.top = `${clientY + 16}px`;
    });
  }
  figure.addEventListener("mouseleave", () => (tip.hidden = true));
  figure.setAttribute("aria-busy", "false");
}

function renew(selector, page) {
  if (one(selector, page).outerHTML !== one(selector).outerHTML) one(selector).replaceWith(one(selector, page));
}

async function followProgress() {
  const response = await asked(location.href);
  one("#andamento").hidden = !response;
  if (!response?.ok) return setTimeout(followProgress, 2000);
  if (response.redirected) return location.replace(response.url);
  const page = parsed(await response.text());
  if (one("main", page).dataset.running !== "true") return location.reload();
  renew("#andamento", page);
  setTimeout(followProgress, 500);
}

let nextLook;
async function followDownloads() {
  const done = all("#downloads .done").length;
  const response = await asked(one("#downloads").dataset.source);
  if (response?.ok) renew("#downloads", parsed(await response.text()));
  else one("#downloads").hidden = true;
  if (all("#downloads .done").length > done && one("[data-shows-holdings]")) location.reload();
  clearTimeout(nextLook);
  if (one("#downloads").dataset.running === "true") nextLook = setTimeout(followDownloads, 1000);
}

// Each choice loads its page, which gives the focus back to the same control.
function setUpInstantForm(form) {
  if (!one("[type=search]", form)) one("button", form).hidden = true;
  const go = (control) => control?.id && location.assign(`${form.action}?${new URLSearchParams(new FormData(form))}#${control.id}`);
  form.addEventListener("change", ({ target }) => go(target));
  // A choice may have been made before this script arrived.
  const chosen = all("option:checked:not([selected]), input:checked:not([checked])", form);
  const early = chosen.find((each) => each.index !== 0 || one("[selected]", each.closest("select")));
  go(early?.closest("select, input"));
}

let isLeaving = false;
addEventListener("beforeunload", () => {
  // A request that is cut by leaving the page says nothing of the explorer.
  isLeaving = true;
  setTimeout(() => (isLeaving = false), 1000);
});
// The browser may give back a page as it was left, with edits that its address does not have.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// A download may have been started in another tab.
addEventListener("focus", followDownloads);
document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-slow]")) one("#demora").hidden = false;
  if (target.value === "dispensar") setTimeout(followDownloads, 300);
  if (!target.matches("[data-copies]")) return;
  await navigator.clipboard.writeText(one("pre", target.parentNode).textContent);
  target.textContent = "Copiado";
  setTimeout(() => (target.textContent = "Copiar"), 2000);
});
if (one("#pergunta")) setUpQuestion(one("#pergunta"));
if (one("#figura")) drawFigure(one("#figura")).catch(() => {}); // the reader has left the page
if (one("form.instant")) setUpInstantForm(one("form.instant"));
if (one("main[data-running=true]")) followProgress();
if (one("#downloads[data-running=true]")) followDownloads();
// On a phone the form fills the screen, and the answer would go unseen.
if (one(".answer, .workspace [role=alert]") && !location.hash && matchMedia("(max-width: 760px)").matches) one("main").scrollIntoView();
