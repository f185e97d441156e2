// The wordings that several rules share.

export const CLICK =
  '(click|tap|press|hit|push|left-click|left click|single-click|single click|activate) [[once|again] on]';
export const TYPE =
  '(type|enter|write|input|put|insert|paste|provide|specify|supply|key in|type in|fill in|fill out|fill up|fill|(start|begin) (typing|to type|entering))';
export const INTO = '(into|in to|in|inside|inside of|within|on|onto|to|as|for|under|at)';
export const PICK = '(select|choose|pick)';
export const OPEN =
  '(open|open up|go to|goto|go into|(go|navigate|head) back to|return to|visit|navigate to|browse to|load|head [over] to|go on to|start (at|on|from)|go)';
export const DIALOG =
  "[the|that|this] [browser|browser's|native|javascript|js] (dialog|dialogue|alert|confirm|confirmation|prompt|popup|pop-up|pop up|modal|warning) [dialog|box|prompt|popup|pop-up|modal|alert|message|window]";
