# Completes isport's commands, options and settings by asking the program, so that it is never out of date.
_isport() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=""
    if [ "$before" = --set ] || [[ ${COMP_WORDS[1]} = config && $COMP_CWORD -eq 3 ]]; then
        choices=$(isport config list --config /dev/null 2>/dev/null | cut -d ' ' -f 1)
    elif [ "$before" = --screen ]; then
        choices=$(isport snapshot --config /dev/null --screen '?' 2>&1 | sed 's/.*one of //; s/, not .*//; s/,//g')
    elif [[ $word = -* ]]; then
        choices=$(isport "${COMP_WORDS[@]:1:COMP_CWORD-1}" --help 2>/dev/null | grep -o '^  --[a-z-]*')
    elif [ "$COMP_CWORD" -eq 1 ]; then
        choices=$(isport --help | grep -o '^  [a-z][a-z]*')
    elif [ "$COMP_CWORD" -eq 2 ]; then
        choices=$(isport --help | sed -n "s/^  ${before//[^a-z]/} \([a-z][a-z]*\).*/\1/p")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word" | sort -u)
}
complete -o default -F _isport isport
