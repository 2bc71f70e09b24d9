import { judges } from "../embedded/misjudged.ts";

judges("a command is judged with each value that branches give a variable", [
  'RUN=; [ -n "$DRY" ] && RUN=echo; $RUN git reset --hard',
  '[ -n "$DRY" ] && RUN=echo; $RUN git reset --hard',
  'F=; if [ -n "$DRY" ]; then F=--dry-run; fi; git clean -fd $F',
  'A=(-fd); test "$DRY" && A+=(-n); git clean "${A[@]}"',
  "if c; then D=src; else D=dist; fi; rm -rf $D",
  "if c; then D=dist; elif d; then D=src; else D=dist; fi; rm -rf $D",
  "D=src; if c; then D=dist; else rm -rf $D; fi",
  "D=src; if c; then if d; then D=dist; fi; else D=dist; fi; rm -rf $D",
  "case $1 in all) D=src;; *) D=dist;; esac; rm -rf $D",
  "D=src; case $1 in a) D=dist;; esac; rm -rf $D",
  "case $1 in a) D=src;& b) rm -rf $D;; esac",
  "c && D=src || D=dist; rm -rf $D",
  "D=src; c && D=dist || echo no; rm -rf $D",
  "D=dist; c && D=src && d && D=dist; rm -rf $D",
  "D=src; while c; do D=dist; done; rm -rf $D",
  "D=src; c && D=dist; d && D=node_modules; rm -rf $D",
  "D=src; c && D=dist; T=./$D/; rm -rf $T",
  "D=src; c && D=dist; for f in $D; do rm -rf $f; done",
  'D=src; c && D=dist; f() { rm -rf "$1"; }; f $D',
  "Q='drop table users'; c && Q='select 1'; echo \"$Q\" | psql",
  "Q='drop table users'; c && Q='select 1'; psql <<E\n$Q\nE",
  "fish -c 'set d src; if c; set d dist; end; rm -rf $d'",
], [
  "if c; then D=dist; else D=node_modules; fi; rm -rf $D",
  "D=src; if c; then D=dist; else D=node_modules; fi; rm -rf $D",
  "D=src; case $1 in a) D=dist;; *) D=node_modules;; esac; rm -rf $D",
  "D=src; c && D=dist || D=node_modules; rm -rf $D",
  "D=src; c && D=dist && rm -rf $D",
  "D=src; c && D=dist; D=node_modules; rm -rf $D",
  "D=src; if true; then D=dist; fi; rm -rf $D",
  "D=src; if c; then D=dist; else exit 1; fi; rm -rf $D",
  "D=src; c && D=dist || exit 1; rm -rf $D",
  "D=dist; if c; then D=src; else rm -rf $D; fi",
  'D=; c && D=dist; [ -n "$D" ] && rm -rf "$D"/*',
  "if c; then P=ls D=src; else P=rm D=dist; fi; $P -rf $D",
  "if c; then P=rm D=dist; else P=ls D=src; fi; $P -rf $D",
]);

judges("a function that only some branches define does not hide the others, or the program", [
  'if c; then run() { "$@"; }; else run() { echo "$@"; }; fi; run git reset --hard',
  'c && git() { echo "$@"; }; git reset --hard',
], [
  'if c; then git() { :; }; else git() { echo "$@"; }; fi; git reset --hard',
]);

judges("in a script, a test is decided for each way to it", ["sh wipe.sh", "sh mode.sh"], ["sh guarded.sh"], {
  "wipe.sh": 'KEEP=no\nif c; then KEEP=yes; fi\nif [ "$KEEP" = no ]; then git reset --hard; fi\n',
  "mode.sh": "MODE=wipe\nc && MODE=show\ncase $MODE in wipe) git reset --hard;; esac\n",
  "guarded.sh": 'D=src OURS=no\nif c; then D=dist OURS=yes; fi\n[ "$OURS" = yes ] && rm -rf "$D"\n',
});

judges("a function's local variable ends with it", [
  "D=src; f() { local D=dist; }; f; rm -rf $D",
  "D=src; f() { declare D; D=dist; }; f; rm -rf $D",
  "f() { local D=src; g; }; g() { rm -rf $D; }; f",
  "D=dist; f() { declare -g D=src; }; f; rm -rf $D",
], [
  "D=dist; f() { local D=src; }; f; rm -rf $D",
  "D=src; f() { (local D); D=dist; }; f; rm -rf $D",
  "D=src; f() { local D; c && D=dist; rm -rf $D; }; f",
]);

const pwsh = (text) => `pwsh -c '${text}'`;

judges("PowerShell's branches are followed too", [
  pwsh('if ($a) { $d = "src" } else { $d = "dist" }; Remove-Item -Recurse $d'),
  pwsh('if ($a) { $d = "src" }\nelse { $d = "dist" }\nRemove-Item -Recurse $d'),
  pwsh('$d = "src"; if ($a) { $d = "dist" }; $t = "./$d"; Remove-Item -Recurse $t'),
  pwsh('try { $d = "src" } catch { $d = "dist" }; Remove-Item -Recurse $d'),
], [
  pwsh('$d = "src"; if ($a) { $d = "dist" } else { $d = "node_modules" }; Remove-Item -Recurse $d'),
  pwsh('$d = "src"; if ($a) { $d = "dist" }\nelse { $d = "node_modules" }\nRemove-Item -Recurse $d'),
]);

judges("in PowerShell, a block may start on the next line", [
  pwsh("if ($a)\n{\n  Remove-Item -Recurse src\n}"),
  pwsh("if ($a) { }\n# Otherwise\nelse\r\n{\n  git reset --hard\n}"),
  pwsh('foreach ($d in "dist", "src")\n{\n  Remove-Item -Recurse $d\n}'),
  pwsh("function Wipe($d)\n{\n  Remove-Item -Recurse $d\n}\nWipe src"),
  pwsh("try\n{\n  c\n}\ncatch [Exception]\n{\n  git reset --hard\n}"),
], [
  pwsh("function Wipe\n{\n  Remove-Item -Recurse src\n}"),
  pwsh("if ($a) { }\n{ git reset --hard }"),
]);

judges("in a loop, a branch meets what an earlier one has set", [
  "while read l; do if c; then A=clear; else git stash $A; fi; done",
  "while read l; do case $l in a) A=clear;; b) A=list;; c) git stash $A;; esac; done",
  "for l in $L; do if c; then A=clear; else git stash $A; fi; done",
  "for ((;;)); do if c; then A=clear; else git stash $A; fi; done",
  "A=clear; while c; do if d; then A=list; else git stash $A; fi; done",
  "sh second.sh",
  pwsh('while (c) { if ($x) { $a = "clear" } else { git stash $a } }'),
  pwsh('c | ForEach-Object { if ($x) { $a = "clear" } else { git stash $a } }'),
], [
  "while c; do if d; then A=clear; else A=list; git stash $A; fi; done",
  "A=list; while c; do if d; then A=clear; exit; else git stash $A; fi; done",
], {
  "second.sh": "SEEN=no\nwhile c; do if d; then SEEN=yes; elif [ $SEEN = yes ]; then git stash clear; fi; done\n",
});
