#compdef nonet nonet-cli

local seed='--seed[repeat a result]:number:'
local files='*:puzzle file or picture:_files'
local languages=$(nonet-cli --help --language en | tr -d ' \n' | sed 's/.*languageL://; s/\..*//; s/,/ /g')
local -a arguments=('(- *)--help[list the options]' '(- *)--version[print the version]'
    "--language[language]:language:($languages)")

if [[ $service == nonet ]]; then
    _arguments $arguments ':link, file or picture:_files' \
        '--sudoku[the puzzle]:digits:' \
        '--introduced[the entries, one for each empty cell]:digits:' \
        '--show-panel[show the new-game panel]:choice:(yes no)' \
        '--autosave[save the game]:choice:(yes no)' \
        '--initial-numbers[clues to deal]:0 to 81:' \
        '--aspect[shape of the board]:aspect:(stretch proportional)' \
        '--solution-seconds[how long Solve shows its answer]:0 to 300:' \
        '--lightweight[drop visual effects]:amount:(no medium ultra)' \
        '--help-mode[which repeats to warn of]:mode:(no fixed_only all)'
    return
fi

if ((CURRENT == 2)); then
    _arguments $arguments ':command:(solve count generate shuffle rate explain steps convert link print)'
    return
fi

shift words
((CURRENT--))
local techniques=$(nonet-cli generate --help --language en | tr -d ' \n' | sed 's/.*--technique[^:]*://; s/\..*//; s/,/ /g')
case $words[1] in
    solve) arguments+=($files) ;;
    count) arguments+=($files '--limit[stop counting at]:number:') ;;
    shuffle) arguments+=($files $seed) ;;
    rate) arguments+=($files '--json[one JSON object a puzzle]') ;;
    explain) arguments+=($files '--json[one JSON object a puzzle]' '--outline[only state the lemmas of a long proof]') ;;
    steps)
        arguments+=($files
            '--json[one JSON object a position]'
            '--eureka[in Eureka notation]'
            "--without[techniques to leave out]:technique:_sequence compadd - uniqueness $techniques")
        ;;
    convert) arguments+=($files '--to[format]:format:(line grid candidates sdk ss csv opensudoku link)') ;;
    link) arguments+=(':action:(decode current)' '::link, file or picture:_files' '--notes[with the notes]') ;;
    generate)
        arguments+=($seed
            '--count[how many puzzles]:number:'
            '--size[side of the board]:size:(4 6 9 12 16)'
            '--variant[rules]:variant:(classic diagonal jigsaw killer)'
            '--level[difficulty]:level:(beginner easy medium hard expert extreme)'
            '--clues[how many givens]:number:'
            '--symmetry[pattern of the givens]:symmetry:(none rotate180 rotate90 mirror diagonal)'
            "--technique[a technique to need]:technique:($techniques)")
        ;;
    print)
        arguments+=($files
            '--output[the PDF to write]:file:_files'
            '--per-page[puzzles on a page]:number:(1 2 4 6)'
            '--solutions[add the solutions]'
            '--worksheets[ask for one step of each puzzle]'
            "--technique[the technique to ask for]:technique:($techniques)"
            '--givens-only[leave out entries and notes]'
            '--no-codes[leave out the QR codes]'
            '--site[the site that the QR codes lead to]:address:_urls'
            '--paper[paper size]:paper:(a4 letter)'
            '--title[title of the book]:title:')
        ;;
esac
_arguments $arguments '--jobs[how many threads]:number:'
