# Draws how many cases each tool solves within a time, from the rows of `releng/bench circuits`. Time is logarithmic.
function x(seconds) { return 60 + 560 * log((seconds < 0.05 ? 0.05 : seconds) / 0.05) / log(30 / 0.05) }
function y(solved) { return 290 - 270 * solved / cases }
function label(px, py, anchor, colour, text) {
    printf "<text x='%.0f' y='%.0f' text-anchor='%s' fill='%s'>%s</text>\n", px, py, anchor, colour, text
}
function insert(times, seconds,    i) {
    for (i = cases; i > 1 && times[i - 1] > seconds; i--) times[i] = times[i - 1]
    times[i] = seconds
}
function curve(times, style, colour, name, row,    i) {
    printf "<path fill='none' stroke-width='2' stroke='%s' %s d='M60 290", colour, style
    for (i = 1; i <= cases && times[i] <= 30; i++) printf " H%.1f V%.1f", x(times[i]), y(i)
    printf " H620 M480 %d h30'/>\n", row - 4
    label(518, row, "start", colour, name)
}

$5 == "ABC" { cases++; insert(ours, $1 + 0); insert(theirs, $6 + 0) }

END {
    print "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='340' font-family='sans-serif' font-size='13'>"
    print "<rect width='640' height='340' fill='white'/>"
    for (i = split("0.1 0.3 1 3 10 30", ticks); i > 0; i--) {
        printf "<path stroke='#ddd' d='M%.0f 20 V290'/>\n", x(ticks[i])
        label(x(ticks[i]), 307, "middle", "#333", ticks[i] " s")
    }
    for (i = 0; i <= cases; i += 10) {
        printf "<path stroke='#ddd' d='M60 %.0f H620'/>\n", y(i)
        label(52, y(i) + 4, "end", "#333", i)
    }
    label(340, 330, "middle", "#333", "Cases solved within a time, each as a whole process")
    curve(ours, "", "#0b5cad", "Tactus", 250)
    curve(theirs, "stroke-dasharray='5 3'", "#b4530a", "ABC", 272)
    print "</svg>"
}
