# shellfirm's hook for fish 3 and 4.

# The functions that come with fish, such as ls and cd, stand for the commands of the same name.
function _shellfirm_is_users_function -a name
    functions -q -- $name; or return 1
    set -l file (functions --details -- $name)
    not string match -q -- 'embedded:*' $file; and not string match -q -- "$__fish_data_dir/functions/*" $file
end

function _shellfirm_records -a text
    printf '%s\0' line '' $text
    set -l texts $text
    set -l seen
    while set -q texts[1]
        set -l words (string match -ra -- '[^\s;&|(){}<>"\'$\\\\]+' $texts)
        set texts
        for name in $words
            contains -- $name $seen; and continue
            set -a seen $name
            _shellfirm_is_users_function $name; or continue
            set -l definition (functions -- $name | string collect)
            set -l kind file-function
            contains -- (functions --details -- $name) stdin; and set kind function
            printf '%s\0' $kind $name $definition
            test (string length -- $definition) -gt 32768; or set -a texts $definition
        end
    end
end

# Fails only on a refusal: a broken guard must not lock anyone out.
function _shellfirm_allows -a text
    set -l code 127
    if test -x @SHELLFIRM@
        _shellfirm_records $text | @SHELLFIRM@ pre-command --stdin --shell fish >/dev/tty 2>&1
        set code $status
    end
    contains -- $code 65 77 130; and return 1
    test $code = 0
    or printf '\nshellfirm: the guard failed (exit %s), so this line runs unchecked. Try: shellfirm doctor\n' $code >/dev/tty
    return 0
end

# Fish 3 only queues expand-abbr, so the abbreviation under the cursor is looked up here.
function _shellfirm_expand_abbreviation
    if not string match -q '3.*' $version
        commandline -f expand-abbr
        return
    end
    set -l token (commandline -t)
    test -n "$token"; or return
    set -l before (commandline -opc | string match -rv '^(and|or|not|!|if|else|while|begin|time|exec|command|builtin|\w+=.*)$')
    for definition in (abbr --show)[-1..1]
        string match -q -- '* --regex *' $definition; or string match -qe -- $token $definition; or continue
        printf %s $definition | read -lat words
        argparse -i a U g position= regex= function= set-cursor=\? -- $words[2..-1] 2>/dev/null; or continue
        test "$argv[1]" = --; and set -e argv[1]
        if set -q _flag_regex
            string match -qr -- "^(?:$_flag_regex)\$" $token; or continue
        else
            test "$argv[1]" = "$token"; or continue
        end
        set -q before[1]; and test "$_flag_position" != anywhere; and continue
        set -l expansion $argv[2..-1]
        if set -q _flag_function
            set expansion ($_flag_function $token); or continue
        end
        if set -q _flag_set_cursor
            set expansion (string replace -- (string match -r '.+' -- $_flag_set_cursor %)[1] '' $expansion)
        end
        commandline -t -- "$expansion"
        return
    end
end

function _shellfirm_accepts_line
    set -l typed (commandline | string collect)
    test -n "$typed"; or return 0
    set -l cursor (commandline -C)
    _shellfirm_expand_abbreviation
    set -l text (commandline | string collect)
    set -l validity 0
    if not string match -qr '^3\.[0-3]\.' $version
        commandline --is-valid
        set validity $status
    end
    if test "$text" != "$typed"
        commandline -r -- $typed
        commandline -C $cursor
    end
    # On unfinished input, Enter only adds a line.
    test $validity = 2; and return 0
    _shellfirm_allows $text
end

# The arguments are what the user had bound to the key.
function _shellfirm_on_key
    if not _shellfirm_accepts_line
        # A repaint first climbs as many rows as the prompt and the line take up.
        string repeat -N -n (math (count (fish_prompt)) + (commandline -L) - 2) \n
        commandline -f repaint
        return
    end
    set -q argv[1]; or set argv execute
    for action in $argv
        if test "$action" = execute; or contains -- $action (bind --function-names)
            commandline -f $action
        else
            eval $action
        end
    end
    string match -qr 'vi|hybrid' -- "$fish_key_bindings"; and set fish_bind_mode insert
end

# At every prompt, because plugins and fish_user_key_bindings take Enter later than this file is read.
function _shellfirm_guard_keys --on-event fish_prompt
    set -l bindings $fish_key_bindings (bind --user)
    test "$bindings" = "$_shellfirm_bindings"; and return
    set -l runs_line ' (\\\\[rn]|enter|ctrl-[jm]|ctrl-enter) | execute( |$)'
    set -l taken
    for binding in (bind --user | string match -er -- $runs_line) (bind --preset | string match -er ' execute$')
        printf %s $binding | read -lat words
        argparse -s preset k M= m= -- $words[2..-1] 2>/dev/null; or continue
        set -q _flag_M; or set -l _flag_M default
        contains -- "$_flag_M $argv[1]" $taken; and continue
        set -a taken "$_flag_M $argv[1]"
        string match -q '_shellfirm_on_key*' -- $argv[2]; and continue
        bind $_flag_k -M $_flag_M -- $argv[1] (string join ' ' _shellfirm_on_key (string escape -- $argv[2..-1]))
    end
    set -g _shellfirm_bindings $fish_key_bindings (bind --user)
end
