// Highlighting for the rule language.

const KEYWORDS = `ADD ADDCOHORT ADDRELATIONS? AFTER(?:-SECTIONS)? ALL ANCHOR APPEND C?BARRIER BEFORE(?:-SECTIONS)?
  CONSTRAINTS COPY(?:COHORT)? CORRECTIONS DELIMIT (?:SOFT-|TEXT-)?DELIMITERS END EXCEPT EXTERNAL FROM IFF? INCLUDE JUMP
  LINK O?LIST MAP MAPPINGS MAPPING-PREFIX MERGECOHORTS MOVE NEGATE NONE NOT (?:NULL-)?SECTION OPTIONS OR PARENTHESES
  (?:UN)?PROTECT REM(?:COHORT|PARENT|RELATIONS?|VARIABLE|OVE) REPLACE RESTORE SELECT SETS?
  SET(?:CHILD|PARENT|RELATIONS?|VARIABLE) SPLITCOHORT SUBREADINGS SUBSTITUTE SWITCH(?:PARENT)? TARGET TEMPLATE TO UNMAP
  WITH(?:CHILD)?`.split(/\s+/);
const END = String.raw`(?=[\s();]|$)`;

export function rulesMode() {
  const rules = ace.require("ace/mode/text_highlight_rules").TextHighlightRules;
  const mode = new (ace.require("ace/mode/text").Mode)();
  mode.lineCommentStart = "#";
  mode.HighlightRules = function () {
    const own = new rules();
    own.$rules = {
      start: [
        { token: "comment", regex: String.raw`#.*|/\*.*?\*/` },
        { token: "string", regex: String.raw`"(?:\\.|[^"\\])*"[a-z]*` },
        { token: ["keyword", "variable"], regex: String.raw`(${KEYWORDS.join("|")})(:[^\s;]+|)${END}` },
        { token: "constant", regex: String.raw`[*@]*[-+]?\*?\d[^\s();]*|(?:pp?|cc?|s)\*?${END}` },
        { token: "text", regex: String.raw`[^\s();]+` },
      ],
    };
    return own;
  };
  return mode;
}
