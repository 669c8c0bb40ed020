#include "ui/render/tikz_canvas.h"

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

TikzCanvas::TikzCanvas(QSizeF size, const QString& title, const QString& description) : height_(size.height()) {
    // simplified() leaves no line break that could end the comment.
    text_ = fmt::format(R"(% {0}
% {1}
\documentclass{{article}}
\usepackage[paperwidth={2:.2f}bp,paperheight={3:.2f}bp,margin=0bp]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}
\setlength{{\topskip}}{{0pt}}
\begin{{document}}
\noindent\begin{{tikzpicture}}
\useasboundingbox (0,0) rectangle ({4:.2f}bp,{5:.2f}bp);
\def\C#1{{\definecolor{{fill}}{{HTML}}{{#1}}\color{{fill}}}}
\def\P(#1,#2){{\pgfqpoint{{#1bp}}{{#2bp}}}}
\def\M(#1){{\pgfpathmoveto{{\P(#1)}}}}
\def\L(#1){{\pgfpathlineto{{\P(#1)}}}}
\def\F{{\pgfusepathqfill}}
\def\R(#1)(#2){{\pgfpathrectanglecorners{{\P(#1)}}{{\P(#2)}}\F}}
\def\N(#1)#2#3{{\pgftext[at={{\P(#1)}}]{{\font\digits=cmss10 at #2bp\digits#3}}}}
)",
                        title.simplified().toStdString(), description.simplified().toStdString(),
                        size.width() * pointsPerPixel, size.height() * pointsPerPixel,
                        size.width() * pointsPerPixel - 0.05, size.height() * pointsPerPixel - 0.05);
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

void TikzCanvas::fill(const QPolygonF& polygon, QRgb colour) {
    beginShape(colour);
    for (qsizetype corner = 0; corner < polygon.size(); ++corner)
        text_ += (corner == 0 ? "\\M" : "\\L") + point(polygon[corner]);
    text_ += "\\F\n";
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
    return text_ + "\\end{tikzpicture}\n\\end{document}\n";
}

}  // namespace bricklayer
