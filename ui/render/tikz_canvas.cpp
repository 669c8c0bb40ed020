#include "ui/render/tikz_canvas.h"

#include <array>
#include <map>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

namespace {

std::string texEscaped(const QString& words) {
    static const std::map<char, std::string_view> named{
        {'\\', "\\textbackslash{}"}, {'^', "\\^{}"}, {'~', "\\~{}"}, {'<', "$<$"}, {'>', "$>$"}, {'|', "$|$"},
        {'$', "{\\char36}"},         {'{', "$\\{$"}, {'}', "$\\}$"}};
    std::string escaped;
    for (const char letter : words.simplified().toStdString()) {
        if (const auto name = named.find(letter); name != named.end())
            escaped += name->second;
        else
            (escaped += std::string_view("#%&_").find(letter) == std::string_view::npos ? "" : "\\") += letter;
    }
    return escaped;
}

}  // namespace

TikzCanvas::TikzCanvas(const Drawing& drawing, bool isFragment)
    : isFragment_(isFragment), height_(drawing.size().height()) {
    const QSizeF size = drawing.size() * pointsPerPixel;
    // simplified() leaves no line break that could end the comment.
    text_ = fmt::format("% {}\n% {}\n", drawing.title().simplified().toStdString(),
                        drawing.description().simplified().toStdString());
    text_ += isFragment ? "% It needs \\usepackage{tikz}.\n"
                        : fmt::format(R"(\documentclass{{article}}
\usepackage[paperwidth={:.2f}bp,paperheight={:.2f}bp,margin=0bp]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}
\setlength{{\topskip}}{{0pt}}
\begin{{document}}
\noindent)",
                                      size.width(), size.height());
    text_ += fmt::format(R"(\begin{{tikzpicture}}
\useasboundingbox (0,0) rectangle ({:.2f}bp,{:.2f}bp);
\def\C#1{{\definecolor{{fill}}{{HTML}}{{#1}}\color{{fill}}}}
\def\Q(#1,#2){{\pgfqpoint{{#1bp}}{{#2bp}}}}
\def\M(#1){{\pgfpathmoveto{{\Q(#1)}}}}
\def\W(#1){{\pgfpathlineto{{\Q(#1)}}}}
\def\F{{\pgfusepathqfill}}
\def\D#1{{\pgfsetlinewidth{{#1bp}}\pgfusepathqstroke}}
\def\R(#1)(#2){{\pgfpathrectanglecorners{{\Q(#1)}}{{\Q(#2)}}\F}}
\def\N(#1)#2#3{{\pgftext[at={{\Q(#1)}}]{{\font\digits=cmss10 at #2bp\digits#3}}}}
)",
                         size.width() - 0.05, size.height() - 0.05);
}

std::string TikzCanvas::point(QPointF place) const {
    return fmt::format("({:.2f},{:.2f})", place.x() * pointsPerPixel, (height_ - place.y()) * pointsPerPixel);
}

void TikzCanvas::beginShape(QRgb colour) {
    ++shapes_;
    if (std::exchange(colour_, colour) != colour) text_ += fmt::format("\\C{{{:06X}}}", colour & RGB_MASK);
}

void TikzCanvas::fill(const QRectF& rectangle, QRgb colour, double /*cornerRadius*/) {
    beginShape(colour);
    text_ += fmt::format("\\R{}{}\n", point(rectangle.topLeft()), point(rectangle.bottomRight()));
}

void TikzCanvas::trace(const QPolygonF& polygon) {
    for (qsizetype corner = 0; corner < polygon.size(); ++corner)
        text_ += (corner == 0 ? "\\M" : "\\W") + point(polygon[corner]);
}

void TikzCanvas::fill(const QPolygonF& polygon, QRgb colour) {
    beginShape(colour);
    trace(polygon);
    text_ += "\\F\n";
}

void TikzCanvas::stroke(const QPolygonF& line, QRgb colour, double width) {
    beginShape(colour);
    trace(line);
    text_ += fmt::format("{}\\D{{{:.2f}}}\n", line.isClosed() ? "\\pgfpathclose" : "", width * pointsPerPixel);
}

void TikzCanvas::text(QPointF place, const QString& words, TextStyle style) {
    constexpr std::array anchors{"left,", "", "right,"};
    beginShape(style.colour);
    text_ += fmt::format("\\pgftext[{}base,at={{\\Q{}}}]{{\\sffamily{}\\fontsize{{{:.1f}bp}}{{0}}\\selectfont {}}}\n",
                         anchors.at(std::size_t(style.anchor)), point(place + QPointF(0, 0.35 * style.size)),
                         style.isBold ? "\\bfseries" : "", style.size * pointsPerPixel, texEscaped(words));
}

void TikzCanvas::number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) {
    beginShape(colour);
    constexpr double likeOtherFonts = 1.1;  // Computer Modern's digits are small for their size.
    text_ += fmt::format("\\N{}{{{:.1f}}}{{{}}}\n", point(centre), fontSize * pointsPerPixel * likeOtherFonts, value);
}

std::string TikzCanvas::finish() {
    constexpr std::size_t mostShapes = 20'000;
    if (shapes_ > mostShapes)
        throw badInput("this picture has {} shapes, and TeX's memory holds about {}: make it smaller, or use PDF",
                       grouped(shapes_), grouped(mostShapes));
    return text_ + (isFragment_ ? "\\end{tikzpicture}%\n" : "\\end{tikzpicture}\n\\end{document}\n");
}

}  // namespace bricklayer
