# Bash completion for mazewright-cli. Commands and options are parsed from its --help output.
# shellcheck shell=bash
_mazewright_cli() {
    local current_word=$2 previous_word=$3 choices=''
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    elif [[ $current_word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-o, \)\?\(--[a-z-]*\).*/\2/p')
    elif [[ $previous_word =~ ^--(algorithm|solver|tiling|outline|format)$ ]]; then
        choices=$("$1" list "${previous_word#--}s" | cut -d ' ' -f 1)
    elif [[ $previous_word == list ]]; then
        choices=$("$1" list --help | sed -n '1{s/.* //;s/|/ /g;p;}')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current_word")
}
complete -o default -F _mazewright_cli mazewright-cli
