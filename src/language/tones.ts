// The words by which an error, a success or an empty list is known when nothing else marks it. Pure, and bundled into the page as well.

const ERROR =
  /\b(errors?|fail(s|ed|ure)?|invalid|incorrect|wrong|declined|denied|rejected|refused|forbidden|unauthori[sz]ed|expired|exception|oops|sorry|unable|unavailable|cannot|can't|could(n't| not)|not (found|valid|allowed|recogni[sz]ed)|(do|does)(n't| not) (match|exist|recogni[sz]e)|is required|must|too (short|long|many|large|weak)|already (exists|taken|in use|registered)|try again|please (enter|fill|select|choose|provide))\b|^required\.?$/i;
const NO_ERROR =
  /\b(no|0|zero|without) (\w+ )?(errors?|fail\w*)\b|\b(errors?|fail\w*):? 0\b|\b(can't|cannot) be undone/i;
const SUCCESS =
  /\b(success(ful(ly)?)?|saved|created|updated|added|deleted|removed|sent|submitted|confirmed|complete[d]?|done|thanks?)\b/i;

export function readsAsError(text: string): boolean {
  return ERROR.test(text) && !NO_ERROR.test(text);
}

export function readsAsSuccess(text: string): boolean {
  return SUCCESS.test(text) && !readsAsError(text) && !/\b(not|no|never)\b|n't/i.test(text);
}

export function saysEmpty(text: string): boolean {
  return /\b(is empty|nothing|no (\w+ ){0,2}\w+s\b|no \w+ (found|yet|available|left)|no data|0 \w+s\b)|^empty\b/im.test(
    text,
  );
}
