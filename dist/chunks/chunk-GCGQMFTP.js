import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/language/variables.ts
var VARIABLE = /\$(\$?)\{([^{}\s]+)\}/g;
var unfilled = (name) => `\${${name}}`;
function variablesIn(text) {
  return [...text.matchAll(VARIABLE)].filter(([, escaped]) => !escaped).map(([, , name]) => name);
}
function fillIn(text, lookup) {
  return text.replace(VARIABLE, (whole, escaped, name) => escaped ? whole.slice(1) : lookup(name));
}
function literal(text) {
  return text.replace(/\$\{[^{}\s]+\}/g, (variable) => `$${variable}`);
}
function withArguments(args, outer) {
  return (name) => {
    const text = args?.get(name);
    return text === void 0 ? outer(name) : fillIn(text, outer);
  };
}
function substitute(text, args) {
  return text.replace(
    VARIABLE,
    (whole, escaped, name) => escaped ? whole : args?.get(name) ?? whole
  );
}

// src/language/tokens.ts
var CLOSERS = {
  "'": "'\u2019",
  "\u2018": "\u2019'",
  "\u2019": "\u2019'",
  "\u201A": "\u2018\u2019",
  '"': '"\u201D',
  "\u201C": '\u201D"',
  "\u201D": '\u201D"',
  "\u201E": "\u201C\u201D",
  "\xAB": "\xBB",
  "\u300C": "\u300D",
  "`": "`"
};
function tokenize(sentence, lookup) {
  const tokens = [];
  let rest = sentence.trim();
  let openBrackets = 0;
  while (rest) {
    const gap = /^\s*/.exec(rest)?.[0] ?? "";
    rest = rest.slice(gap.length);
    const end = closingQuote(rest);
    const raw = end ? rest.slice(0, end + 1) : firstWord(rest, openBrackets > 0);
    openBrackets = Math.max(0, openBrackets + Number(raw === "(") - Number(raw === ")"));
    const inner = end ? raw.slice(1, -1) : raw;
    const [variable] = variablesIn(inner);
    tokens.push({
      raw,
      text: fillIn(inner, lookup),
      word: end || variable ? "" : inner.toLowerCase().replaceAll("\u2019", "'"),
      quoted: Boolean(end),
      variable: inner === `\${${variable}}` ? variable : void 0,
      gap
    });
    rest = rest.slice(raw.length);
  }
  return tokens;
}
function firstWord(text, isInBrackets) {
  const word = /^(?:[,;:]|\S+?(?=[,;:]?(?:\s|$)|(?<!\.)\.(?:\s|$)))/.exec(text)?.[0] ?? text;
  if (/^\([^()]+\)?$/.test(word) && (word.charAt(1) === "`" || !(word.charAt(1) in CLOSERS))) return "(";
  return isInBrackets && /^[^(]+\)$/.test(word) ? word.slice(0, -1) : word;
}
function closingQuote(text) {
  const closers = CLOSERS[text.charAt(0)];
  if (!closers) return void 0;
  let end;
  for (let at = 1; at < text.length; at++) {
    const character = text.charAt(at);
    const endsWord = /^(?:$|[\s,;:.!?)]|['’]s\b)/.test(text.slice(at + 1, at + 4));
    if (end && character in CLOSERS && /\s/.test(text.charAt(at - 1))) break;
    if (!closers.includes(character) || !endsWord) continue;
    end = at;
    if (!/s['’]/.test(text.slice(at - 1, at + 1))) break;
  }
  return end;
}
function textOf(tokens) {
  return tokens.map((token, index) => (index === 0 ? "" : token.gap) + token.text).join("");
}
function phraseOf(tokens) {
  return textOf(
    tokens.map((token) => token.quoted ? { ...token, text: token.isMarked ? token.raw : `'${token.text}'` } : token)
  );
}
function wordTokens(words) {
  return tokenize(words, unfilled);
}
function lastBracket(tokens) {
  const close = tokens.findLastIndex(({ word }) => word === ")");
  const open = tokens.findLastIndex(({ word }, at) => word === "(" && at < close);
  if (open < 0) return void 0;
  return { head: tokens.slice(0, open), inner: tokens.slice(open + 1, close), tail: tokens.slice(close + 1) };
}
function withArticle(tokens) {
  return [...wordTokens("the"), ...spaced(tokens)];
}
function joinWithIn(thing, place) {
  return [...thing, ...spaced(wordTokens("in")), ...spaced(place)];
}
function spaced(tokens) {
  return tokens.map((token, index) => index === 0 ? { ...token, gap: " " } : token);
}
function splitList(tokens) {
  const items = [[]];
  for (const token of tokens) {
    if (token.word === "," || token.word === "and") items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}
function isLiteral(tokens) {
  return tokens.length === 1 && Boolean(tokens[0]?.quoted || tokens[0]?.variable);
}
function splitSentences(text) {
  return text.split(/\r?\n/).flatMap((line) => {
    const sentences = [""];
    for (const token of tokenize(line, unfilled)) {
      if (token.word === ";" || token.word === "then") sentences.push("");
      else sentences.push(`${sentences.pop()}${token.gap}${token.raw}`);
    }
    return sentences.map((sentence) => sentence.replace(/(,|\sand|, and)\s*$/i, "").trim()).filter(Boolean);
  });
}

// src/language/prose.ts
var oneOf = (words) => new RegExp(`^(${words.trim().replace(/\s+/g, "|")})$`);
var CLAUSE_WORD = oneOf(
  "is are was were be been has have should must looks? seems? works? match(es)? equals? not no and or"
);
var PROSE_WORD = oneOf(`
  any each every some both either neither several multiple various another others? only least most fewer less than
  it its they them their his her that which who whose this these those there anything something nothing everything
  anywhere somewhere elsewhere outside
  if when whether until unless because after before while without
  (in)?correct(ly)? (im)?proper(ly)? (in)?valid appropriate(ly)? (un)?expected relevant corresponding matching same
  random realistic existing wrong newly previously can cannot can't could will would does doesn't did didn't
  cheap(est|er) (high|low|new|old|larg|small|bigg|earli|long|short|near|clos)est expensive [<>\u2264\u2265]=?`);
var GENERIC_NOUN = oneOf(`
  pages? homepage screens? views? ui content data information info details? values? results? lists? items? records?
  texts? messages? labels? tooltips? badges? tags? elements? errors? warnings? issues? problems? exceptions? changes?
  behaviou?r response output users? count number progress`);
var INSTRUCTION = oneOf("expect verify assert ensure make validate observe wait check confirm note notice see look");
var ARTICLE = oneOf("the an? my your our all");
function wordingOf(tokens) {
  const [first, ...rest] = tokens;
  if (!first || hasClauseWord(tokens)) return "prose";
  const isLower = ({ word, text }) => word !== "" && new RegExp("^(\\p{Ll}|[<>\u2264\u2265])", "u").test(text);
  const isGeneric = ({ word }) => GENERIC_NOUN.test(word);
  const lower = rest.filter(isLower);
  const last = tokens.at(-1);
  const hasProse = lower.some(({ word }) => PROSE_WORD.test(word) || word === "the") || hasInfinitive(rest);
  if (!isLower(first) && !first.startsSentence) {
    const isCount = /^\d+$/.test(first.word) && lower.length > 0;
    return hasProse || isCount ? "doubtful" : "name";
  }
  const isDescription2 = [PROSE_WORD, ARTICLE, INSTRUCTION].some((words) => words.test(first.word));
  if (isDescription2 || hasProse || isGeneric(last) && (isLower(last) || rest.length === 0)) return "prose";
  if (isLower(first) || isGeneric(last)) return "doubtful";
  if (lower.length > 0) return new RegExp("\\p{L}{3}ed$|^(new|old|previous)$", "u").test(first.word) ? "doubtful" : "likely";
  return "name";
}
function isIdentifier(text) {
  const parts = text.split(/[-_.]/);
  const isWord = /^(e|re|pre|non|sub|co|to)-|-(in|up|out|on|off|down)s?$|(ed|s)$/.test(text) && !/[\d_.]/.test(text);
  return /^[\w.-]+$/.test(text) && /[-_.\d]/.test(text) && !isWord && !GENERIC_NOUN.test(parts.at(-1) ?? "");
}
function hasClauseWord(tokens) {
  return tokens.some(({ word }) => CLAUSE_WORD.test(word));
}
function hasInfinitive(tokens) {
  const verb = oneOf("(re)?load finish complete update refresh change render settle end stop start open close show");
  return tokens.some(({ word }, at) => word === "to" && verb.test(tokens[at + 1]?.word ?? ""));
}
function isProseName(name) {
  const words = name.split(/\s+/);
  return words.some(
    (word, at) => PROSE_WORD.test(word) || /^(the|an?|is|are|should)$/.test(word) || word === "all" && at < words.length - 1
  );
}
function describesValue(value, field) {
  const words = value.split(/\s+/);
  const [first = "", second = ""] = words;
  const quality = oneOf("(in)?valid (in)?correct random realistic unique wrong existing appropriate desired required");
  if (/^(any|some|no)thing\b/.test(value) || quality.test(first) && new RegExp("^\\p{Ll}", "u").test(second)) return true;
  if (/^(any|whichever|whatever)$/.test(first) && new RegExp("^\\p{Ll}", "u").test(second)) return true;
  if (first === "the" && /^(most|least|(cheap|high|low|new|old|lat|earli|larg|small)est)$/.test(second)) return true;
  if (/^(sample|dummy|fake|made-up|plausible|sensible|suitable|test)$/.test(first) && /^(data|values|details)$/.test(second))
    return true;
  if (!/^(the|an?|some|any|my|your|his|her|their|another)$/.test(first) || words.length === 1) return false;
  const noun = words.at(-1) ?? "";
  return quality.test(second) || /^(new|long|short|same|different|empty|made-up|fake|plausible|suitable|strong|weak|future|past)$/.test(second) || words.length <= 3 && (GENERIC_NOUN.test(noun) || field.toLowerCase().split(/[\s'"]+/).includes(noun));
}
var CONTROLS = ["button", "link", "field", "checkbox", "radio", "list", "tab", "option", "heading"];
var RECOGNISED = [...CONTROLS, "dialog", "table", "form", "row"];
var UNLABELLED = ["icon", "image", "notice", "spinner", "text"];
var LABELLED_NOUN = /button|link|field|input|checkbox|radio|drop-? ?down$|^tab$/;
function isNamedControl({ kind }) {
  return kind !== void 0 && CONTROLS.includes(kind);
}
function isDefinite(reading, isControl = false) {
  const { name, literal: literal2, kind, scope, qualifiers } = reading;
  if (qualifiers || kind === "column" || scope && !isDefinite(scope, true)) return false;
  if (literal2) return true;
  if (name === void 0) return kind !== void 0 && RECOGNISED.includes(kind);
  if (isProseName(name)) return false;
  const isCapitalised2 = new RegExp("^\\P{Ll}", "u").test(name);
  if (!kind) return isControl && isCapitalised2;
  return LABELLED_NOUN.test(reading.noun ?? "") || isCapitalised2 && !UNLABELLED.includes(kind);
}
function isDescription({ type, target: { phrase, readings } }) {
  const isEveryday = new RegExp("^an? \\p{Ll}", "u").test(phrase) || (type === "toggle" || type === "choose") && !readings.some(isNamedControl);
  const describes = ({ name = "", literal: literal2, scope }) => !literal2 && new RegExp("^\\p{Ll}", "u").test(name) && (isEveryday || isProseName(name) || / (and|or) /.test(name)) || scope !== void 0 && describes(scope);
  const isThing = new RegExp("^the .*\\b\\p{Ll}+$", "u").test(phrase) && readings.every(({ kind, literal: literal2, scope }) => !kind && !literal2 && !scope);
  return isThing || readings.every(describes);
}
var RANKING = /\b(?!(?:requ|inter|gu|sugg|dig|manif|cont|inv|for|harv|prot|hon|mod|ch|qu|arr|pinter)est\b)\w{3,}est\b|\b(most|least|best|worst|first|last|top|next|only|than|more|less|fewer|max(imum)?|min(imum)?|(cheap|low|high|new|old|larg|small|bigg|bett)er)\b/i;
var ANY = /\b(an?|any|some|either|whichever|random|one of)\b/i;
var CONDITION = /\b(that|which|who|whose|where|with|without|under|over|below|above)\b/i;
function ranks(words) {
  return RANKING.test(words);
}
function takesAny(words) {
  return ANY.test(words) && !ranks(words) && !CONDITION.test(words);
}
function leavesChoice(phrase) {
  const unquoted = phrase.replace(/(?<!\w)(['"`‘“]).*?['"`’”](?!\w)/g, " ");
  const words = unquoted.split(/\s+/).filter((word) => new RegExp("^\\p{Ll}", "u").test(word));
  const isChoosing = (word) => /^(an?|any|some|either|another|one|random|that|which|who|whose|whichever|whatever|without)$/.test(word) || ranks(word) && !/^(first|last|top|next|more)$/.test(word);
  return words.some(isChoosing);
}
var isCapitalisedName = ({ name = "" }) => new RegExp("^\\P{Ll}", "u").test(name) && !isProseName(name);
function namesOfControl(action) {
  const { phrase, readings } = action.target;
  const quoted = readings.filter(({ literal: literal2 }) => literal2);
  if (quoted.length === 0 && isDescription(action) && !new RegExp("^\\P{Ll}", "u").test(phrase)) return [];
  const isBareLabel = action.type === "click" && !ARTICLE.test(phrase.split(" ")[0] ?? "") && !leavesChoice(phrase);
  const named2 = readings.filter(
    (reading) => isCapitalisedName(reading) || new RegExp("^\\P{Ll}", "u").test(phrase) || !isProseName(reading.name ?? "") && (isBareLabel || LABELLED_NOUN.test(reading.noun ?? ""))
  );
  return [...new Set((quoted.length > 0 ? quoted : named2).flatMap(({ name }) => name ?? []))];
}
function namesOfPlace({ target }) {
  const scopesOf = ({ scope }) => scope ? [scope, ...scopesOf(scope)] : [];
  const isAmount = ({ name = "" }) => leavesChoice(target.phrase) && new RegExp("^\\p{Sc}?\\d", "u").test(name);
  const named2 = target.readings.flatMap(scopesOf).filter((scope) => scope.literal || isCapitalisedName(scope) && !isAmount(scope));
  return [...new Set(named2.flatMap(({ name }) => name ?? []))];
}
var SORT_OF_TEXT = /\b(greeting|message|comment|review|description|note|name|title|address|number|date|sentence|question|reply|answer|amount|details|data|values?|text|code|total|price|maximum|minimum|shown|displayed|given)\b/;
function hasDescribedValue(action, sentence) {
  const isText = action.type === "search" || action.type === "fill";
  const values = action.type === "select" ? action.values : isText ? [action.value] : [];
  const isGiven = (value) => sentence().some(({ word, text }) => !word && value.includes(text));
  const describes = (value) => {
    if (action.type === "select")
      return /^(any|some)(one|body)$/.test(value) || new RegExp("^\\p{Ll}.* ", "u").test(value) && leavesChoice(value);
    if (action.type !== "fill") return new RegExp("^an? \\p{Ll}", "u").test(value);
    const isSort = SORT_OF_TEXT.test(value) || leavesChoice(value) || isDescription(action);
    return new RegExp("^(an?|the|my|your) \\p{Ll}", "u").test(value) && isSort;
  };
  return values.some((value) => (describesValue(value, "") || describes(value)) && !isGiven(value));
}
function isBeyondOneElement(phrase) {
  return /^((all|every|each|both|everything|several|out|in|up|through|with|as)\b|(any |the )?(\w+ )?(two|three|four|five) )/.test(
    phrase
  );
}
function saysToClick(sentence) {
  return /\b(click|tap|press|hit|push|hover|drag|focus|scroll)(s|es|ed)?\b/i.test(sentence);
}
function dependsOnDate(words) {
  return /\b(today|tonight|tomorrow|yesterday|ago|from now|(next|last|this|coming|current) (week(end)?|month|year|\w+day)|(future|past) date|in the (future|past)|in \w+ (days|weeks|months))\b/i.test(
    words
  );
}
var CHECKING = /^((then|and|i) )*(expect|verify|assert|ensure|make sure|validate|wait|see|should|observe|notice|(check|confirm) (that|if|whether))\b/i;
var STATING_VERB = /^(is|are|am|was|were|should|must|has|have|shows?|appears?|contains?|looks?|matches|seems?)$/;
var OPENS_CLAUSE = /^(that|which|who|whose|what|whatever|whichever|where|when|if|until|it|to|so|as)$/;
var STARTS_WITH_SUBJECT = /^(the|all|every|each|no|none|nothing|there|only) (?!(user|customer|visitor|admin|administrator|shopper|tester|guest)s?\b)/i;
function moodOf(sentence) {
  const words = sentence.toLowerCase().split(/\s+/).slice(0, 7);
  const verbAt = words.findIndex((word, at) => at > 0 && STATING_VERB.test(word));
  const states = verbAt > 0 && !words.slice(1, verbAt).some((word) => OPENS_CLAUSE.test(word));
  if (CHECKING.test(sentence) || STARTS_WITH_SUBJECT.test(sentence) || states) return "statement";
  if (!/^((then|and|i) )*check\b(?![ -]?(out|in)\b)/i.test(sentence)) return "goal";
  return /\bcheck (any|an?|one|two|three|some)\b|box(es)?\b/i.test(sentence) ? "goal" : "either";
}
function quotedControls(sentence) {
  return sentence.flatMap(({ quoted, text }, at) => {
    const before2 = sentence.slice(0, at).findLast(({ word }) => word !== "on" && word !== "the")?.word ?? "";
    const isField = /^(in|into|from)$/.test(before2) && LABELLED_NOUN.test(sentence[at + 1]?.word ?? "");
    const isControl = isField || /^(click|tap)(s|ing)?$/.test(before2);
    return quoted && isControl ? [text] : [];
  });
}

// src/language/vocabulary.ts
var NOUNS = {
  button: "button|btn|bttn|submit button|push button|control|action|toggle button|cta",
  link: "link|hyperlink|anchor|nav link|navigation link|menu link|text link|link text|breadcrumb|breadcrumb link",
  field: "field|input|box|textbox|text box|text field|textfield|text input|input field|input box|textarea|text area|text-box|text-field|inputbox|edit box|entry field|form field|editor|bar|slider|date picker|datepicker|picker|boxes|date|time|date field|time picker|timepicker|range slider|text editor|rich text editor|rich-text editor|code editor|spinbutton|spin button|star rating",
  checkbox: "checkbox|check box|check-box|tickbox|tick box|box|switch|toggle|toggle switch|setting|option",
  radio: "radio|radiobutton|radio-button|radio button|radio option|option",
  list: "dropdown|drop-down|drop down|dropdown list|dropdown menu|drop-down list|drop-down menu|select|select box|select list|list|listbox|list box|combobox|combo box|menu|picker|selector|autocomplete|multi-select|multiselect|multi select|auto-complete|typeahead|combo|combo-box|picklist|pick list|select menu|tag input|filter",
  tab: "tab",
  option: "option|menu item|menuitem|menu option|menu entry|menu-item|submenu item|dropdown item|dropdown option|popup item|pop-up item|suggestion|choice|item",
  icon: "icon|icon button|symbol|glyph",
  image: "image|picture|photo|logo|avatar|thumbnail",
  heading: "heading|title|headline|header|page heading|page title|column header|column heading",
  row: "row|table row|table_row|line",
  item: "item|list item|card|tile|entry|result|search result|product|post|article|task|todo|file|folder|record|comment|node|tree item|treeitem|tree node",
  column: "column|lane|cell",
  section: "section|panel|pane|area|group|block|fieldset|region|widget|box|list|zone|drop zone|dropzone|part|accordion|tab|toolbar|banner|bar|options|tree|tree view",
  dialog: "dialog|dialogue|dialog box|modal|modal dialog|modal window|popup|pop-up|pop up|popup window|pop-up window|popup dialog|dialog window|popover|overlay|drawer|window|confirmation|confirmation dialog|confirmation dialog box|confirmation popup|confirmation pop-up|confirmation modal|confirmation box|confirmation prompt|confirm dialog|warning dialog|prompt",
  form: "form",
  table: "table|grid",
  menu: "menu|navigation|nav|navbar|nav bar|navigation bar|navigation menu|menu bar|main menu|top menu|main navigation|top navigation|navigation pane|navigation panel|context menu|dropdown|dropdown menu|submenu|sub-menu|sub menu|breadcrumbs|pagination|pager|paginator",
  header: "header|page header|site header|top bar|header section",
  footer: "footer|page footer|site footer|footer section",
  sidebar: "sidebar|side bar|side panel|side menu|side navigation|navigation pane|navigation panel|left nav|left navigation",
  main: "main content|main area|content area|main",
  frame: "frame|iframe",
  notice: "toast|toastr|alert|notification|notice|snackbar|message|banner",
  spinner: "spinner|loader|loading indicator|loading spinner|progress bar|progressbar|progress indicator",
  text: "text|label|message|word|words|element|cell|badge|tag|chip|pill"
};
var RELATIONS = {
  in: "in|inside|inside of|within|on|of|from|at",
  near: "for|next to|beside|near|by|alongside|belonging to|adjacent to|corresponding to|associated with|against|in front of",
  left: "[to the|on the] left of",
  right: "[to the|on the] right of",
  below: "under|below|beneath|underneath|after",
  above: "above|before"
};
var ON_SCREEN = /^(next to|beside|alongside|near|by|adjacent to|above|below|beneath|underneath|.*(left|right) of)$/i;
var ARTICLES = /* @__PURE__ */ new Set(["the", "a", "an", "my", "your", "its", "this", "that", "his", "her", "their"]);
var CALLED = "[(that|which) is] (named|called|labelled|labeled|titled|entitled|captioned|marked)|saying|reading|(with|having) [the|a] (text|label|name|title|caption|placeholder|aria-label|tooltip)|(that|which) (says|reads)";
var NAMING = `for|of|with|showing|containing|${CALLED}|(that|which) (contains|has|shows|mentions)|where {column} is`;
var PICTURE = /(^| )(dots|ellipsis|kebab|hamburger|arrow|chevron|caret|plus|\+|minus|cross|x|checkmark|check mark|pencil|gear|cog|bell|star|trash|bin|magnifier|magnifying glass)( sign| can)?$/;
var ORDINALS = {
  first: 1,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
  eighth: 8,
  ninth: 9,
  tenth: 10,
  top: 1,
  topmost: 1,
  last: -1,
  final: -1,
  bottom: -1,
  penultimate: -2,
  "second-to-last": -2,
  "second-last": -2
};
function ordinalOf(word = "") {
  if (Object.hasOwn(ORDINALS, word)) return ORDINALS[word];
  return /^[1-9]\d*(st|nd|rd|th)$/.test(word) ? Number.parseInt(word, 10) : void 0;
}
var NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
function numberOf(word) {
  if (/^\d+(\.\d+)?$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : void 0;
}
var ACCEPTING = ["OK", "Yes", "Confirm", "Accept", "Agree", "Got it", "Continue"];
var DISMISSING = ["Cancel", "No", "Dismiss", "Close", "Not now", "No thanks", "Decline"];
var LEAVING = ["Leave", "Leave page", "Leave this page", "Leave the page", "Leave anyway"];
var STAYING = ["Stay", "Stay on page", "Stay on this page", "Stay on the page", "Keep editing", "Cancel"];
function dialogButtons({ accept, button, close, isLeavePrompt }) {
  if (button) return [button];
  if (isLeavePrompt) return accept ? LEAVING : STAYING;
  return accept ? ACCEPTING : [.../* @__PURE__ */ new Set([...close ? ["Close"] : [], ...DISMISSING])];
}
var RECORD_NOUNS = new Set(
  `user customer member person employee contact account company team group role project product plan invoice order ticket
  issue document report page category tag name title value id number email option size colour color theme language country module mode
  subcategory database collection dataset repository workspace organization organisation channel template provider service
  feature plugin integration application course topic campaign department vendor supplier brand`.split(/\s+/)
);

// src/language/verbs.ts
var setOf = (words) => new Set(words.trim().split(/\s+/));
var HAND_VERBS = setOf(`
  click tap press hit push left-click single-click double-click doubleclick dblclick double-tap right-click rightclick
  context-click shift-click ctrl-click control-click cmd-click command-click alt-click hover mouseover type enter input
  retype re-enter reenter key tick untick uncheck drag drag-and-drop`);
var CHECK_VERBS = setOf("expect verify assert ensure validate observe notice note see make wait");
var STEP_VERBS = /* @__PURE__ */ new Set([
  ...HAND_VERBS,
  ...CHECK_VERBS,
  ...setOf(`
    accept access acknowledge activate add adjust agree answer append apply approve attach authenticate begin blank blur
    browse cancel change check choose clear close collapse complete confirm continue copy cut decline delete deny deselect
    disable dismiss drop edit empty enable erase expand fill find flip focus follow give go goto head hold insert keep
    launch leave load locate log login look mark modify mouse move navigate open overwrite paste pause pick place point
    populate proceed provide put rate refresh refuse reject reload remove replace resize respond return save scroll search
    select send set sign sleep slide sort specify start submit supply switch tab toggle turn un-check un-tick unfold unmark
    unselect update upload use view visit wipe write`)
]);
var PLAIN_VERBS = setOf(`
  accept activate add apply authenticate begin bring cancel close collapse confirm continue create deactivate delete disable
  discard dismiss enable enter exit expand finalize finalise finish generate get go hide initiate invoke leave navigate open
  proceed reach remove reopen return reveal save see send show submit verify`);
var OTHER_VERBS = setOf(`
  advance allow archive assign back book buy calculate clone compare configure connect convert customize customise decrease
  disconnect display download duplicate end execute export filter force import increase inspect install invite join let list
  lock manage maximize minimize order pay persist perform pin play post preview print publish purchase read register rename
  reorder reply report request reset restart restore resume retry revert review run schedule share simulate skip stay stop
  store subscribe sync take test trigger try undo unlock unpin unsubscribe zoom`);
var IRREGULAR = {
  went: "go",
  gone: "go",
  chose: "choose",
  chosen: "choose",
  wrote: "write",
  written: "write",
  left: "leave",
  gave: "give",
  given: "give",
  held: "hold",
  found: "find",
  sent: "send",
  slid: "slide",
  kept: "keep",
  began: "begin",
  made: "make",
  bought: "buy",
  paid: "pay",
  ran: "run"
};
var ENDINGS = [
  ["present", /(ie|e|)s$/],
  ["past", /(i|)ed$/],
  ["gerund", /()ing$/]
];
var isVerb = (word) => STEP_VERBS.has(word) || PLAIN_VERBS.has(word) || OTHER_VERBS.has(word);
function verbOf(token) {
  const word = token?.word ?? "";
  if (isVerb(word)) return { base: word, form: "base" };
  if (Object.hasOwn(IRREGULAR, word)) return { base: IRREGULAR[word], form: "past" };
  for (const [form, ending] of ENDINGS) {
    const [whole, vowel] = ending.exec(word) ?? [];
    const stem = word.slice(0, -(whole?.length ?? 0));
    const stems = vowel?.startsWith("i") ? [`${stem}y`] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
    const base = stems.find(isVerb);
    if (base) return { base, form };
  }
  return void 0;
}
function leadingVerb(tokens) {
  const isCompound = /^(double|right|left|shift|ctrl|alt|cmd)$/.test(tokens[0]?.word ?? "");
  const at = isCompound && /^(click|tap)$/.test(verbOf(tokens[1])?.base ?? "") ? 1 : 0;
  const verb = verbOf(tokens[at]);
  return verb && { ...verb, at };
}
function inBaseForm(tokens) {
  const verb = leadingVerb(tokens);
  const isPair = verb?.base === "drag" && tokens[1]?.word === "and";
  return tokens.map((token, at) => {
    const { base, form } = (at === verb?.at || isPair && at === 2) && verbOf(token) || {};
    return base && form !== "base" ? { ...token, word: base, text: base } : token;
  });
}

// src/language/pattern.ts
var END = { type: "end", starts: /* @__PURE__ */ new Set(), mayEnd: true };
var compiled = /* @__PURE__ */ new Map();
function matches(pattern, tokens) {
  const root = nodeOf(pattern);
  const found = [];
  if (tokens[0] && root.starts?.has(tokens[0].word) === false) return found;
  const taken = [];
  const deadEnds = /* @__PURE__ */ new Map();
  const advance = (node, at) => {
    const token = tokens[at];
    if (token ? node.starts?.has(token.word) === false : !node.mayEnd) return;
    if (node.type === "end")
      found.push(Object.fromEntries(taken.map(([name, start, end]) => [name, tokens.slice(start, end)])));
    else if (node.type === "word") advance(node.next, at + 1);
    else if (node.type === "choice") for (const choice of node.choices) advance(choice, at);
    else if (!deadEnds.get(node)?.has(at)) {
      const before2 = found.length;
      for (let end = node.next === END ? tokens.length : at + 1; end <= tokens.length; end++) {
        taken.push([node.name, at, end]);
        advance(node.next, end);
        taken.pop();
      }
      if (found.length === before2) deadEnds.set(node, (deadEnds.get(node) ?? /* @__PURE__ */ new Set()).add(at));
    }
  };
  advance(root, 0);
  return found;
}
function fits(pattern, tokens) {
  return matches(pattern, tokens).length > 0;
}
function after(pattern, tokens) {
  return matches(`(${pattern}) {rest}`, tokens).map(({ rest = [] }) => rest).sort((a, b) => a.length - b.length)[0];
}
function before(pattern, tokens) {
  return matches(`{head} (${pattern})`, tokens)[0]?.head;
}
function nodeOf(pattern) {
  let node = compiled.get(pattern);
  if (!node) {
    node = link({ choices: partsOf(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []) }, END);
    compiled.set(pattern, node);
  }
  return node;
}
function link(part, next) {
  if ("word" in part) return { type: "word", next, starts: /* @__PURE__ */ new Set([part.word]), mayEnd: false };
  if ("slot" in part) return { type: "slot", name: part.slot, next, starts: void 0, mayEnd: false };
  const choices = part.choices.map((parts) => parts.reduceRight((rest, one) => link(one, rest), next));
  const isOpen = choices.some(({ starts: starts2 }) => !starts2);
  const starts = isOpen ? void 0 : new Set(choices.flatMap((choice) => [...choice.starts ?? []]));
  return { type: "choice", choices, starts, mayEnd: choices.some(({ mayEnd }) => mayEnd) };
}
function partsOf(symbols) {
  let sequence = [];
  const choices = [sequence];
  for (let symbol = symbols.shift(); symbol && symbol !== ")" && symbol !== "]"; symbol = symbols.shift()) {
    if (symbol === "|") {
      sequence = [];
      choices.push(sequence);
    } else if (symbol === "(") sequence.push({ choices: partsOf(symbols) });
    else if (symbol === "[") sequence.push({ choices: [...partsOf(symbols), []] });
    else sequence.push(symbol.startsWith("{") ? { slot: symbol.slice(1, -1) } : { word: symbol });
  }
  return choices;
}

// src/language/names.ts
function isCapitalised(tokens) {
  return new RegExp("^\\p{Lu}\\p{Ll}", "u").test(textOf(tokens));
}
function isSelector({ quoted, raw }) {
  return quoted && /^.(css|xpath|testid)=./s.test(raw);
}
function asName(tokens) {
  const [only] = tokens;
  if (only && isLiteral(tokens) && isSelector(only)) {
    const [engine, value = ""] = only.text.split(/=(.*)/s);
    return [selected(engine, value)];
  }
  if (isLiteral(tokens)) return [{ name: textOf(tokens), literal: true }];
  const isCutShort = tokens.at(-1)?.word === "the";
  return tokens.length === 0 || isCutShort || tokens.some((token) => token.quoted) ? [] : [{ name: textOf(tokens) }];
}
function selected(engine, value) {
  return { name: `${engine}=${value}`, literal: true, selector: { engine, value } };
}
function byMarkup(tokens) {
  const pattern = "(with|having|by|using) [the|an|a] {attribute} [of|=] {value}";
  return matches(pattern, tokens).flatMap(({ attribute = [], value = [] }) => {
    const [only] = value;
    if (!only?.quoted || value.length > 1 || only.raw.includes("${")) return [];
    const words = textOf(attribute).toLowerCase();
    if (words === "id") return [selected("css", `[id=${JSON.stringify(only.text)}]`)];
    if (words === "class") return [selected("css", `[class~=${JSON.stringify(only.text)}]`)];
    if (/^(data-)?test[ -]?id$/.test(words)) return [selected("testid", only.text)];
    return /^(css|(css )?selector|xpath)$/.test(words) ? [selected(words === "xpath" ? words : "css", only.text)] : [];
  });
}
function asElementSelector(tokens) {
  const [only, ...more] = tokens;
  if (!only?.quoted || more.length > 0 || only.raw.includes("${")) return [];
  if (only.text.startsWith("//")) return [selected("xpath", only.text)];
  return /^([a-z]*[#.][a-z][\w-]*|[a-z]*\[[a-z-]+=)/.test(only.text) && /^[#.[]|[#[]/.test(only.text) ? [selected("css", only.text)] : [];
}
var JOINING_WORDS = new Set(
  `${Object.values(RELATIONS)} and or not but except to with without named called labelled labeled titled`.match(
    /\w+/g
  )
);
function quotedAmongAdjectives(tokens) {
  const quoted = tokens.filter((token) => token.quoted);
  const others = tokens.filter((token) => !token.quoted);
  const describe = (token) => new RegExp("^\\p{L}+(-\\p{L}+)?$", "u").test(token.word) && !JOINING_WORDS.has(token.word) && !ordinalOf(token.word) && token.word !== "other";
  return quoted.length === 1 && others.length > 0 && others.length <= 2 && others.every(describe) ? qualified(quoted, others) : [];
}
function isCommonNoun(token) {
  const { text = "", word = "" } = token ?? {};
  return new RegExp("^\\p{Ll}{3,}$", "u").test(text) && word !== "" && !ordinalOf(word) && !JOINING_WORDS.has(word);
}
function withoutCommonNoun(tokens) {
  const isProper = (name) => isLiteral(name) || /^[\p{Lu}\d#]|@/u.test(textOf(name));
  return [
    ...isCommonNoun(tokens[0]) && isProper(tokens.slice(1)) ? qualified(tokens.slice(1), tokens.slice(0, 1)) : [],
    ...isCommonNoun(tokens.at(-1)) && isProper(tokens.slice(0, -1)) ? qualified(tokens.slice(0, -1), tokens.slice(-1)) : []
  ];
}
function qualified(name, words) {
  const qualifiers = words.map(({ word }) => word).filter((word) => !ARTICLES.has(word) && !RECORD_NOUNS.has(word));
  const nameOf = words.length === 1 ? words[0]?.word : void 0;
  return asName(name).map((reading) => ({
    ...reading,
    ...nameOf && { nameOf },
    ...qualifiers.length > 0 && { qualifiers }
  }));
}

// src/language/nouns.ts
var KINDS_OF_NOUN = /* @__PURE__ */ new Map();
for (const [kind, nouns] of Object.entries(NOUNS)) {
  for (const noun of nouns.split("|")) KINDS_OF_NOUN.set(noun, [...KINDS_OF_NOUN.get(noun) ?? [], kind]);
}
var PLAIN_NOUN = /button|btn|link|field|input|box|area|drop|select|radio|switch|toggle|slider|tab$|icon|menu|option|picker/;
function singularOf(written) {
  return [written, written.replace(/s$/, ""), written.replace(/es$/, ""), written.replace(/ies$/, "y")].find(
    (form) => KINDS_OF_NOUN.has(form)
  );
}
function kindsOfNoun(written) {
  return KINDS_OF_NOUN.get(singularOf(written) ?? "") ?? [];
}
function nounsOf(tokens) {
  const written = tokens.map((token) => token.word).join(" ");
  return kindsOfNoun(written).map((kind) => ({ kind, noun: singularOf(written) }));
}
function endsName(tokens) {
  const { word = "-" } = tokens.at(-1) ?? {};
  return /^(|x|\)|key|page|row|dialog|section|form)$/.test(word) || PLAIN_NOUN.test(word) && kindsOfNoun(word).length > 0;
}

// src/language/position.ts
var SIDES = {
  top: { vertical: "top" },
  upper: { vertical: "top" },
  bottom: { vertical: "bottom" },
  lower: { vertical: "bottom" },
  left: { horizontal: "left" },
  leftmost: { horizontal: "left" },
  right: { horizontal: "right" },
  rightmost: { horizontal: "right" }
};
var AROUND_SIDE = /^(very|far|most|hand|side|corner|edge|part)$/;
function positionOf(tokens) {
  const words = tokens.flatMap(({ word }) => word.split("-")).filter((word) => !AROUND_SIDE.test(word));
  if (words.length === 0 || !words.every((word) => Object.hasOwn(SIDES, word))) return void 0;
  const position = Object.assign({}, ...words.map((word) => SIDES[word]));
  return Object.keys(position).length === words.length ? position : void 0;
}
function isPosition(tokens) {
  const end = tokens.findIndex(({ word }) => word === "of");
  const side = tokens.slice(tokens[0]?.word === "the" ? 1 : 0, end < 0 ? void 0 : end);
  return new RegExp("^\\p{Ll}", "u").test(side[0]?.text ?? "") && positionOf(side) !== void 0;
}
function trailingPositions(tokens) {
  if (!tokens.some(({ word }) => /^(top|upper|bottom|lower|left|right)/.test(word))) return endsOfRow(tokens);
  const open = tokens.findLastIndex(({ word }) => word === "(");
  const isBracketed = open > 0 && tokens.at(-1)?.word === ")";
  const where = "[the] {side} [(of|in|on) ([the] (page|screen|window|[{app}] (interface|app|application))|{place})]";
  const found = isBracketed ? matches(`[at|in|on|to] ${where}`, tokens.slice(open + 1, -1)).map((slots) => ({
    ...slots,
    head: tokens.slice(0, open)
  })) : matches(`{head} [,] [located|shown] (at|in|on|near|from|to) ${where}`, tokens);
  return found.flatMap(({ head = [], side = [], place }) => {
    const position = positionOf(side);
    const isScreen = place && fits("[the] (page|screen|window|[{app}] (interface|app|application))", place);
    const isRelation = place && side.length === 1 && position?.horizontal;
    const isName = !isBracketed && tokens[head.length]?.word === "to" && !position?.horizontal;
    const isCutShort = /^(,|located|shown)$/.test(head.at(-1)?.word ?? "");
    if (!position || isScreen || isName || isCutShort || isRelation && tokens[head.length]?.word === "to") return [];
    return [{ head, position, place }];
  });
}
function endsOfRow(tokens) {
  return matches("{head} at the [very|far] (end|start|beginning) of {place}", tokens).filter(({ place = [] }) => place.some(({ word }) => word === "row" || word === "line")).map(({ head = [], place = [] }) => ({
    head,
    position: { horizontal: tokens.at(-place.length - 2)?.word === "end" ? "right" : "left" },
    place
  }));
}
function leadingPosition(tokens) {
  for (let length = Math.min(3, tokens.length - 1); length > 0; length--) {
    const position = positionOf(tokens.slice(0, length));
    if (position) return { head: tokens.slice(length), position };
  }
  return void 0;
}

// src/language/noun-phrase.ts
var ICON_MENU = /^((three|3)[ -]dots?|dots|kebab|meatballs?|ellipsis|overflow|(ham)?burger|gear|cog|[⋮⋯…☰≡]|\.\.\.) menu$/i;
var ACTS_ON_NOUN = /^(add|edit|copy|share|insert|new|create|delete|remove|close|open|get|send|select|choose|change|show|hide|rename|duplicate|save|clear|reset|toggle|next|previous)\b/i;
var SHOWN = "open|opened|opening|displayed|shown|visible|current|resulting|appearing|expanded";
var THAT_APPEARS = "(that|which) [just|has|have] (appears|appear|appeared|opens|opened|(pops|popped|shows|comes) up|(is|are) (shown|displayed|visible|open))";
function plainReadings(tokens, isPlace) {
  const hasArticle = ARTICLES.has(tokens[0]?.word ?? "") && tokens.length > 1;
  const words = hasArticle ? tokens.slice(1) : tokens;
  const whole = hasArticle && tokens[0]?.text !== "the" ? asName(tokens) : [];
  const [, page] = /^page (\d+)$/.exec(words.map(({ word }) => word).join(" ")) ?? [];
  const inPager = page && !isPlace ? [{ name: page, literal: true, scope: { relation: "in", name: "pagination" } }] : [];
  const shorter = before(THAT_APPEARS, tokens);
  return [
    ...whole,
    ...nounReadings(words, hasArticle, isPlace),
    ...inPager,
    ...isCapitalised(words.slice(0, 1)) ? [] : singledOut(words, isPlace),
    ...hasArticle ? shownArea(words) : [],
    ...isPlace ? [] : recordReadings(words, hasArticle),
    ...shorter ? plainReadings(shorter, isPlace) : []
  ];
}
function singledOut(words, isPlace) {
  const exactly = (head) => nounReadings(head, true, isPlace).map(({ described: _, ...reading }) => reading);
  const side = leadingPosition(words);
  const lying = (side ? exactly(side.head) : []).filter(({ kind }) => side?.position.horizontal || !/^(row|item|option)$/.test(kind ?? "")).map((reading) => ({ ...reading, position: side?.position }));
  const counted = after("very", words) ?? words;
  const ordinal = counted.length > 1 ? ordinalOf(counted[0]?.word) : void 0;
  return [...lying, ...ordinal ? exactly(counted.slice(1)).map((reading) => ({ ...reading, ordinal })) : []];
}
function shownArea(words) {
  const noun = isCapitalised(words) ? void 0 : after(`[newly] (${SHOWN})`, words);
  return nounsOf(noun ?? []).filter(({ kind }) => /^(dialog|menu|list|form)$/.test(kind ?? ""));
}
function recordReadings(words, hasArticle) {
  const [first, last] = [words[0], words.at(-1)];
  const called = isCommonNoun(first) && nounsOf(words.slice(0, 1)).length === 0 ? after(CALLED, words.slice(1)) : void 0;
  if (called) return qualified(called, words.slice(0, 1));
  if (!hasArticle || words.length < 2 || words.some(({ quoted }) => quoted)) return [];
  if (last?.text === "page") return qualified(words.slice(0, -1), [last]);
  const known = RECORD_NOUNS.has(first?.text ?? "") ? withoutCommonNoun(words).slice(0, 1) : [];
  return known.length > 0 ? known : listedRecords(words);
}
function listedRecords(words) {
  const hasKind2 = [words.slice(0, 1), words.slice(-1), words.slice(-2)].some((noun) => nounsOf(noun).length > 0);
  const ways = [
    [words[0], words.slice(1)],
    [words.at(-1), words.slice(0, -1)]
  ];
  return (hasKind2 ? [] : ways).flatMap(([noun, name]) => {
    const isName = name.length === 1 || name.every(({ text }) => new RegExp("^\\P{Ll}", "u").test(text));
    return noun && isCommonNoun(noun) && isName && !isProseName(textOf(words)) && !ordinalOf(words[0]?.word) ? [{ name: textOf(name), nameOf: noun.word, qualifiers: [noun.word], isRecord: true }] : [];
  });
}
function nounReadings(tokens, hasArticle, isPlace) {
  const selectors = asElementSelector(
    after("element", tokens) ?? before("element|css_element|xpath_element", tokens) ?? []
  );
  if (selectors.length > 0) return selectors;
  const readings = asName(tokens);
  for (let length = Math.min(3, tokens.length); length > 0; length--) {
    const first = tokens.slice(0, length);
    readings.push(...beforeNoun(tokens.slice(0, -length), tokens.slice(-length), hasArticle, isPlace));
    for (const noun of isCapitalised(first) && !isLiteral(tokens.slice(length)) ? [] : nounsOf(first)) {
      readings.push(...afterNoun(tokens.slice(length), noun, isPlace));
    }
  }
  if (ICON_MENU.test(textOf(tokens))) readings.push({ name: textOf(tokens.slice(0, -1)), kind: "icon", noun: "icon" });
  if (readings.length === 0) readings.push(...quotedAmongAdjectives(tokens));
  if (readings.length === 0) readings.push(...adjectivesFirst(tokens, isPlace));
  return isPlace ? [...readings, ...withoutCommonNoun(tokens)] : readings;
}
function beforeNoun(words, last, hasArticle, isPlace) {
  const isLiteralName = words.some((token) => token.quoted || token.variable);
  return nounsOf(last).flatMap((noun) => {
    const isPlain = PLAIN_NOUN.test(noun.noun ?? "");
    const isSurelyNoun = words.length > 0 && (isPlace || isPlain && (hasArticle || !ACTS_ON_NOUN.test(textOf(words))) || noun.noun === "button");
    if (isCapitalised(last) && !isLiteralName && !isSurelyNoun) return [];
    const isPlural = !textOf(last).toLowerCase().endsWith(noun.noun ?? "");
    if (!(hasArticle || isPlace || isLiteralName || isPlain || isPlural && words.length === 0)) return [];
    const names = words.length === 0 ? [{}] : [...asName(words), ...quotedAmongAdjectives(words)];
    const manner = words.length === 0 || isLiteralName ? {} : hasArticle ? { described: true } : { onlyKind: noun.kind !== "button" };
    const parts = hasArticle && !isCapitalised(words) ? nounsOf(words).filter(({ kind }) => /^(dialog|form|table|footer|sidebar)$/.test(kind ?? "")) : [];
    return [
      ...names.map((name) => ({ ...name, ...noun, ...manner })),
      ...parts.map((part) => ({ ...noun, scope: { ...part, relation: "in" } }))
    ];
  });
}
function afterNoun(rest, noun, isPlace) {
  const readings = matches(`(${NAMING}) [the] {name}`, rest).flatMap(
    ({ name = [], column }) => [...asName(name), ...withoutCommonNoun(name)].map(
      (reading) => column ? { ...reading, column: textOf(column.filter(({ word }) => word !== "the")) } : reading
    )
  ).map((name) => ({ ...name, ...noun }));
  const purpose = /^(button|link|option)$/.test(noun.kind ?? "") ? after("to", rest) : void 0;
  if (purpose && verbOf(purpose[0]))
    readings.push(...asName(purpose.filter(({ word }) => !ARTICLES.has(word))).map((name) => ({ ...name, ...noun })));
  const [, number] = /^(?:number )?(\d+)$/.exec(rest.map((token) => token.word).join(" ")) ?? [];
  if (number) readings.push({ ...noun, ordinal: Number(number) });
  else if (isLiteral(rest) || isPlace && readings.length === 0 || new RegExp("^\\p{Lu}", "u").test(textOf(rest))) {
    readings.push(...asName(rest).map((name) => ({ ...name, ...noun })));
  }
  const selectors = /^(row|item)$/.test(noun.kind ?? "") ? [] : byMarkup(rest);
  return selectors.length > 0 ? selectors : readings;
}
function adjectivesFirst(tokens, isPlace) {
  const [adjective] = tokens;
  if (!adjective || !isCommonNoun(adjective) || adjective.word === "other") return [];
  return nounReadings(tokens.slice(1), true, isPlace).filter(({ kind, literal: literal2, qualifiers }) => kind && literal2 && !qualifiers).map((reading) => ({ ...reading, qualifiers: [adjective.word] }));
}

// src/language/target.ts
var MOST_READINGS = 40;
var MOST_WORDS = 30;
var MOST_NESTED_SCOPES = 2;
var LYING = "[,] [(that|which) (is|are)] (located|shown|displayed|present|available|found|placed|listed)|[,] (that|which) (is|are|appears)|,|just|directly";
function targetOf(written) {
  const tokens = withKindsUnquoted(written);
  const readings = tokens.length > MOST_WORDS ? plainReadings(tokens, false) : readingsOf(tokens, 0);
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  return { phrase: phraseOf(written), readings: [...distinct.values()].slice(0, MOST_READINGS) };
}
function named(name, kind) {
  return { phrase: `'${name}'`, readings: [{ name, literal: true, kind }] };
}
function hasKind({ readings }, kinds) {
  return readings.some(({ kind }) => kind !== void 0 && kinds.test(kind));
}
function within(target, tokens, relation = "in") {
  const readings = inPlace(target.readings, withKindsUnquoted(tokens), { relation }, 0);
  return { phrase: `${target.phrase} in ${phraseOf(tokens)}`, readings: readings.slice(0, MOST_READINGS) };
}
function lyingAt(target, lead) {
  const [stand] = wordTokens("'it'");
  const ways = readingsOf([stand, ...spaced(lead)], 0).filter(
    ({ literal: literal2, position, scope }) => literal2 && (position ?? /^(left|right|above)$/.test(scope?.relation ?? ""))
  );
  const readings = target.readings.flatMap(
    (reading) => ways.map(({ position, scope }) => ({
      ...scope ? scoped(reading, scope) : reading,
      ...position && { position }
    }))
  );
  return ways.length > 0 ? { phrase: `${target.phrase} ${phraseOf(lead)}`, readings: readings.slice(0, MOST_READINGS) } : void 0;
}
function inPlace(readings, place, how, depth) {
  const scopes = readings.length === 0 ? [] : readingsOf(place, depth + 1).slice(0, MOST_READINGS);
  return readings.slice(0, MOST_READINGS).flatMap((reading) => scopes.map((scope) => scoped(reading, { ...scope, ...how })));
}
function scoped(reading, scope) {
  return { ...reading, scope: reading.scope ? { ...reading.scope, ...scoped(reading.scope, scope) } : scope };
}
function withKindsUnquoted(tokens) {
  return tokens.map(
    (token, at) => token.quoted && tokens[at - 1]?.quoted && !token.raw.includes("${") && (kindsOfNoun(token.text).length > 0 || /^(css|xpath)_element$/.test(token.text)) ? { ...token, quoted: false, word: token.text } : token
  );
}
function readingsOf(tokens, depth) {
  const readings = plainReadings(tokens, depth > 0);
  if (depth >= MOST_NESTED_SCOPES || tokens.length < 2 || tokens.length > MOST_WORDS) return readings;
  const splits = placeSplits(tokens);
  const placed = (head, { place, how }) => inPlace([...plainReadings(head, depth > 0), ...bracketedReadings(head, depth + 1)], place, how, depth);
  const renamed = splits.flatMap((split) => namedAfterPlace(split).flatMap((other) => placed(other.head, other)));
  const isControlsWord = tokens.some(({ word }) => /^(labell?ed|says|saying|reads|reading|text)$/.test(word));
  return [
    ...readings,
    ...isControlsWord ? renamed : [],
    ...splits.flatMap((split) => placed(split.head, split)),
    ...positionedReadings(tokens, depth),
    ...possessiveReadings(tokens, depth),
    ...splits.flatMap((split) => {
      const head = before(LYING, split.head);
      return head ? placed(head, split) : [];
    }),
    ...isControlsWord ? [] : renamed,
    ...bracketedReadings(tokens, depth)
  ];
}
function placeSplits(tokens) {
  return Object.entries(RELATIONS).flatMap(
    ([relation, words]) => matches(`{head} (${words}) {place}`, tokens).map(({ head = [], place = [] }) => {
      const isOnScreen = ON_SCREEN.test(textOf(tokens.slice(head.length, -place.length)));
      return { head, place, how: { relation, ...isOnScreen && { isOnScreen } } };
    })
  ).filter(({ place }) => !isPosition(place)).sort((a, b) => b.head.length - a.head.length);
}
function namedAfterPlace({ head, place, how }) {
  const hasNoName = plainReadings(head, false).some(({ kind, name }) => kind && name === void 0);
  return (hasNoName ? matches(`{place} [,] (${CALLED}) {name}`, place) : []).map(({ place: rest = [] }) => ({
    head: [...head, ...spaced(place.slice(rest.length).filter(({ word }, at) => at > 0 || word !== ","))],
    place: rest,
    how
  }));
}
function positionedReadings(tokens, depth) {
  return trailingPositions(tokens).flatMap(({ head, position, place }) => {
    const readings = readingsOf(head, depth + Number(head.length > MOST_WORDS / 2)).map((reading) => ({
      ...reading,
      position
    }));
    return place ? inPlace(readings, place, { relation: "in" }, depth) : readings;
  });
}
function possessiveReadings(tokens, depth) {
  const at = tokens.findIndex((token) => !token.quoted && /['’]s$/.test(token.text));
  const owned = tokens.slice(at + 1);
  if (at < 0 || owned.length === 0) return [];
  const owner = textOf(tokens.slice(0, at + 1)).replace(/['’]s$/, "");
  return plainReadings(owned, depth > 0).map(
    (reading) => reading.name === void 0 && (reading.kind === "row" || reading.kind === "item") ? { ...reading, name: owner } : { ...reading, scope: { relation: "near", name: owner } }
  );
}
function bracketedReadings(tokens, depth) {
  const { head, inner, tail } = lastBracket(tokens) ?? {};
  if (!head?.length || !inner || !tail || head.some(({ word }) => word === "(")) return [];
  const outer = [...head, ...tail];
  if (textOf(head) === "the") return readingsOf([...head, ...spaced(inner), ...tail], depth);
  const words = after("[it is|it's] [the one] [that is|located]", inner) ?? inner;
  const text = textOf(words).toLowerCase();
  if (/^(optional|required|mandatory)$/.test(text)) return readingsOf(outer, depth);
  const selectors = byMarkup(words);
  if (selectors.length > 0) return selectors;
  const ordinal = ordinalOf(/^(?:the )?(\S+)(?: one)?$/.exec(text)?.[1]);
  if (ordinal && !positionOf(words)) return readingsOf(outer, depth).map((reading) => ({ ...reading, ordinal }));
  if (placeSplits([...head.slice(-1), ...words]).some((split) => split.head.length === 1))
    return readingsOf([...outer, ...spaced(words)], depth).filter(({ scope }) => scope);
  const picture = pictureIn(words) ?? nameBesidePicture(head, words, tail);
  if (picture) {
    const all = readingsOf(outer, depth);
    const controls = all.filter(({ kind }) => /^(icon|button|menu)$/.test(kind ?? ""));
    const icons = controls.length > 0 ? controls : all.filter(({ kind }) => !kind);
    const asIcon = (reading) => ({ ...reading, kind: "icon", noun: "icon" });
    return [
      ...icons.map(asIcon),
      ...tail.length <= 1 && !icons.some(({ scope }) => scope) ? asName(picture).map(asIcon) : []
    ];
  }
  const [look, noun, ...more] = words;
  if (look && new RegExp("^\\p{Ll}+$", "u").test(look.text) && /^(button|link)$/.test(noun?.word ?? "") && more.length === 0)
    return readingsOf(outer, depth).map((reading) => ({
      ...reading,
      kind: noun?.word,
      qualifiers: [look.word]
    }));
  const areas = plainReadings(words, true).filter(
    ({ kind }) => /^(section|dialog|menu|header|footer|sidebar|form)$/.test(kind ?? "")
  );
  return readingsOf(outer, depth).flatMap(
    (reading) => areas.map((area) => scoped(reading, { ...area, relation: "in" }))
  );
}
function pictureIn(words) {
  const picture = after("[with] [the|a|an]", words) ?? words;
  const isSign = /^([^\p{L}\p{N}\s]+|x|(three|3)[ -](\w+ )?(lines|bars))$/iu.test(textOf(picture)) || PICTURE.test(textOf(picture));
  return isSign ? picture : before("icon|symbol|sign", picture);
}
function nameBesidePicture(head, words, tail) {
  const isPicture = PICTURE.test(textOf(before("icon", head) ?? head).toLowerCase());
  return isPicture && words.length === 1 && tail.length <= 1 ? words : void 0;
}

// src/language/keys.ts
var MODIFIERS = {
  ctrl: "Control",
  control: "Control",
  cmd: "ControlOrMeta",
  command: "ControlOrMeta",
  "\u2318": "ControlOrMeta",
  mod: "ControlOrMeta",
  meta: "Meta",
  alt: "Alt",
  option: "Alt",
  shift: "Shift"
};
var KEYS = {
  enter: "Enter",
  return: "Enter",
  esc: "Escape",
  escape: "Escape",
  tab: "Tab",
  space: "Space",
  spacebar: "Space",
  backspace: "Backspace",
  del: "Delete",
  delete: "Delete",
  insert: "Insert",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
  slash: "/",
  plus: "+",
  "\u2191": "ArrowUp",
  "\u2193": "ArrowDown",
  "\u2190": "ArrowLeft",
  "\u2192": "ArrowRight",
  ...Object.fromEntries(
    ["Up", "Down", "Left", "Right"].flatMap(
      (way) => [way, `Arrow${way}`, `${way}Arrow`].map((name) => [name.toLowerCase(), `Arrow${way}`])
    )
  )
};
function keysOf(text) {
  const chord = [];
  let rest = text.trim().toLowerCase();
  for (; ; ) {
    const [whole, name2 = ""] = /^([a-z]+|⌘)\s*[\s+-]\s*(?=\S)/.exec(rest) ?? [];
    if (!whole || !Object.hasOwn(MODIFIERS, name2)) break;
    chord.push(MODIFIERS[name2]);
    rest = rest.slice(whole.length);
  }
  const name = rest.length > 1 ? rest.replace(/[\s-]/g, "") : rest;
  if (Object.hasOwn(KEYS, name)) chord.push(KEYS[name]);
  else if (/^f([1-9]|1[0-2])$/.test(name)) chord.push(name.toUpperCase());
  else if (!/^[!-~]$/.test(name)) return void 0;
  else if (chord.length === 0) chord.push(text.trim());
  else chord.push(chord.includes("Shift") ? name.toUpperCase() : name);
  return chord.join("+");
}
function mayBeButton(text) {
  return /^(delete|home|end|insert|return|up|down|left|right|.)$/i.test(text);
}
function isReloadKey(text) {
  return /^((Control\w*\+)?(Shift\+)?F5|Control\w*\+(Shift\+)?r)$/i.test(keysOf(text) ?? "");
}

// src/language/places.ts
function placesOf({ readings }) {
  const isName = ({ name, scope }) => name === void 0 && readings.some((other) => other.name !== void 0 && other.name === scope?.name && !scope?.kind);
  const named2 = readings.filter(isName);
  const placed = named2.length > 0 ? readings.filter(({ name }) => named2.some(({ scope }) => scope?.name === name)) : readings;
  return placed.flatMap(({ scope }) => scope ?? []);
}

export {
  unfilled,
  variablesIn,
  fillIn,
  literal,
  withArguments,
  substitute,
  tokenize,
  textOf,
  phraseOf,
  wordTokens,
  lastBracket,
  withArticle,
  joinWithIn,
  spaced,
  splitList,
  isLiteral,
  splitSentences,
  PICTURE,
  ORDINALS,
  ordinalOf,
  numberOf,
  DISMISSING,
  dialogButtons,
  RECORD_NOUNS,
  PLAIN_NOUN,
  kindsOfNoun,
  nounsOf,
  endsName,
  HAND_VERBS,
  CHECK_VERBS,
  PLAIN_VERBS,
  verbOf,
  leadingVerb,
  inBaseForm,
  matches,
  fits,
  after,
  before,
  isSelector,
  positionOf,
  wordingOf,
  isIdentifier,
  hasClauseWord,
  isProseName,
  describesValue,
  isNamedControl,
  isDefinite,
  isDescription,
  ranks,
  takesAny,
  leavesChoice,
  namesOfControl,
  namesOfPlace,
  hasDescribedValue,
  isBeyondOneElement,
  saysToClick,
  dependsOnDate,
  moodOf,
  quotedControls,
  targetOf,
  named,
  hasKind,
  within,
  lyingAt,
  keysOf,
  mayBeButton,
  isReloadKey,
  placesOf
};
