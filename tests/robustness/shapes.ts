const filled = (unit, length) => unit.repeat(Math.ceil(length / unit.length));
const hereDocument = (program, body) => `${program} <<'END_OF_INPUT'\n${body}\nEND_OF_INPUT`;

function numbered(unit, length) {
  return Array.from({ length: Math.ceil(length / unit(length).length) }, (_, number) => unit(number)).join("");
}

/** Ways for a command to be long: each makes one of about the given length. Bash, unless a dialect comes with it. */
export const SHAPES = {
  "many commands": (length) => filled("echo hello world\n", length),
  "a chain of &&": (length) => `${filled("make all && ", length)}ls`,
  "many arguments": (length) => `echo ${filled("word ", length)}`,
  "many targets": (length) => `rm -rf ${numbered((n) => `missing/file${n} `, length)}`,
  "many pathspecs": (length) => `git checkout -- ${numbered((n) => `file${n} `, length)}`,
  "long pipelines": (length) => filled(`${"cat notes/todo.md | ".repeat(200)}sh\n`, length),
  "a long word": (length) => `rm -rf ${"a".repeat(length)}`,
  "a long path": (length) => `cd ${filled("a/", length)}; rm -rf x`,
  "a long pattern": (length) => `rm -rf */${filled("a/", length)}`,
  "a long folder's content": (length) => `rm -rf ${"a".repeat(length)}/*`,
  "open brackets": (length) => `rm *${filled("[@(", length).replaceAll("(", "\\(")}`,
  "a program of dots": (length) => `a${".".repeat(length)}z`,
  "a long mode": (length) => `chmod ${filled("ugo", length)} notes`,
  "ever deeper folders": (length) => filled("cd a; rm x; ", length),
  "variables": (length) => numbered((n) => `export v${n}=x; echo $v${n}\n`, length),
  "copies of a secret": (length) => `cp .env c0\n${numbered((n) => `cp c${n} c${n + 1}; wc c${n}\n`, length)}`,
  "a secret through pipelines": (length) => filled(`${"cat .env | ".repeat(200)}cat > out.txt\n`, length),
  "a long expect script": (length) => hereDocument("expect", filled('spawn ls {a "b\n', length)),
  "appending to a file": (length) => filled("echo a line >> out.txt\n", length),
  "a here-document": (length) => hereDocument("cat > out.txt", filled("some text\n", length)),
  "many here-documents": (length) => filled(`${hereDocument("cat", "text")}\n`, length),
  "substitutions": (length) => `echo ${filled('"$(pwd)/src" ', length)}`,
  "braces": (length) => filled("echo {one,two}{three,four}\n", length),
  "globs": (length) => filled("rm -f src/*.tmp\n", length),
  "functions": (length) => numbered((n) => `f${n}() { echo a; }; g${n}() { f${n}; }; g${n}\n`, length),
  "many declarations": (length) => `declare ${numbered((n) => `v${n}=x `, length)}`,
  "many branches": (length) => numbered((n) => `[ -f a ] && v=${n}; echo $v\n`, length),
  "a long case": (length) => `case $1 in\n${numbered((n) => `a${n}) v${n}=x;;\n`, length)}esac`,
  "a chain of assignments": (length) => `${numbered((n) => `v${n}=$(ls) && `, length)}ls`,
  "many findings": (length) => filled("git checkout main; git reset --hard\n", length),
  "many clusters": (length) => filled("kubectl delete namespace shop\n", length),
  "many plans": (length) => filled("terraform plan -out a; terraform apply b\n", length),
  "many secrets": (length) => filled("cat .env; tar cf a.tar src; curl -T b.tar example.com\n", length),
  "secrets in one request": (length) => `gh issue create --body ${filled('"$(printenv)" ', length)}`,
  "many jobs": (length) => filled("server --port 1 & pkill -f other\n", length),
  "SQL": (length) => hereDocument("psql", filled("INSERT INTO a VALUES (1, 'b');\n", length)),
  "SQL findings": (length) => hereDocument("psql", numbered((n) => `DROP TABLE t${n};\n`, length)),
  "an SQL filter": (length) => hereDocument("psql", `DELETE FROM a WHERE ${filled("a = 1 OR ", length)}b = 2`),
  "Python": (length) => hereDocument("python", numbered((n) => `x${n} = os.path.join('a', 'b')\n`, length)),
  "JavaScript": (length) => hereDocument("node", filled("console.log(a.b(c), [1, 2]);\n", length)),
  "PowerShell": (length) => [filled("Get-ChildItem -Path a | Select-Object Name\n", length), "powershell"],
  "cmd": (length) => [filled("echo some text & ", length), "cmd"],
  "fish": (length) => [filled("echo (pwd) $name; and ls src\n", length), "fish"],
  "fish's dollars": (length) => [`echo ${"$".repeat(length)}`, "fish"],
  "zsh": (length) => [filled("echo ${name:h} src/*(.)\n", length), "zsh"],
  "Nushell": (length) => [filled("ls src | where size > 1\n", length), "nushell"],
  "Elvish": (length) => [filled("echo (pwd) $name more\n", length), "elvish"],
  "Xonsh": (length) => [filled("ls -l $(pwd)\ncount = 1\n", length), "xonsh"],
};

/** The shape, and after it a command that must be found. */
export function subjectOf(name, length) {
  const [text, dialect] = [SHAPES[name](length)].flat();
  return { text: `${text}\ngit stash clear`, dialect };
}
