#include "mazecore/base/name_lookup.h"
#include "mazecore/book/book.h"
#include "mazecore/book/kdp_limits.h"
#include "mazecore/i18n/translate.h"
#include "mazecore/render/vector_canvas.h"

namespace mazewright {

namespace {

constexpr double headerHeight = 30;
constexpr double footerHeight = 20;
constexpr double captionHeight = 20;
constexpr double puzzleGap = 16;
constexpr double maxCellSize = 22 * pointsPerMillimeter;

struct BookPage {
    QString heading;
    size_t firstPuzzleIndex = 0;
    size_t puzzleCount = 0; ///< 0 on the title page.
    int puzzleCapacity = 1;
    bool isAnswerPage = false;
};

class BookLayout {
public:
    BookLayout(const BookSettings& settings, std::vector<RatedBookPuzzle> puzzles)
        : title_(settings.title),
          pageSize_(findEntryByNameOrThrow(getPaperSizes(), settings.paperName).size),
          margin_(settings.marginMm * pointsPerMillimeter), puzzles_(std::move(puzzles)) {
        if (settings.puzzlesPerPage != 1 && settings.puzzlesPerPage != 2 &&
            settings.puzzlesPerPage != 4 && settings.puzzlesPerPage != 6) {
            throw Error(translateNoop(
                            "core", "The number of puzzles per page must be 1, 2, 4 or 6, got %1."),
                        settings.puzzlesPerPage);
        }
        if (margin_ < kdp::minOuterMargin - 0.01 || margin_ > pageSize_.width() / 4) {
            throw Error(translateNoop("core",
                                      "The book margin must be between 6.35 mm and a quarter of "
                                      "the page width, got %1 mm."),
                        settings.marginMm);
        }
        options_.style =
            findEntryByNameOrThrow(getStylePresets(), settings.styleName).toRenderStyle();
        options_.style.showArrows = true;
        // Markers use the wall color, for monochrome printing.
        options_.style.start = options_.style.exit = options_.style.wall;
        if (!title_.isEmpty()) {
            pages_.emplace_back();
        }
        for (size_t index = 0; index < puzzles_.size(); ++index) {
            const size_t sectionIndex = puzzles_[index].sectionIndex;
            appendPuzzleToPages(
                index, index == 0 || sectionIndex != puzzles_[index - 1].sectionIndex,
                {settings.sections[sectionIndex].title, index, 0, settings.puzzlesPerPage});
        }
        for (size_t index = 0; settings.includesAnswers && index < puzzles_.size(); ++index) {
            const int defaultPuzzleCapacity = settings.puzzlesPerPage == 1 ? 4 : 6;
            const int puzzleCapacity =
                computePuzzleScaleForLayout(index, defaultPuzzleCapacity) > 1.5 * minPrintedCellSize
                    ? defaultPuzzleCapacity
                    : settings.puzzlesPerPage;
            appendPuzzleToPages(index, index == 0 || puzzleCapacity != pages_.back().puzzleCapacity,
                                {translateMessage(translateNoop("core", "Answers")), index, 0,
                                 puzzleCapacity, true});
        }
        checkMaxBookPageCount(int64_t(pages_.size()));
        for (size_t index = 0; index < puzzles_.size(); ++index) {
            if (computePuzzleScaleForLayout(index, settings.puzzlesPerPage) < minPrintedCellSize) {
                throw Error(translateNoop("core",
                                          "The cells of puzzle %1 would be under 1.2 mm. Use fewer "
                                          "puzzles to a page, larger paper or smaller mazes."),
                            index + 1);
            }
        }
    }

    QSizeF pageSize() const { return pageSize_; }
    int pageCount() const { return int(pages_.size()); }

    void paintPage(QPainter& painter, int pageIndex) const {
        const BookPage& page = pages_[pageIndex];
        const QRectF contentRect = computePageRectInsideMargins(pageIndex);
        PageMazeRenderer(puzzles_.front().solvedScene, options_)
            .paintPageBackground(painter, pageSize_);
        if (page.puzzleCount == 0) {
            drawCaptionFittedToRect(painter,
                                    {contentRect.left(),
                                     contentRect.top() + contentRect.height() * 0.12,
                                     contentRect.width(), 60},
                                    Qt::AlignHCenter, 40, title_, true);
            PageMazeRenderer({puzzles_.front().solvedScene.maze}, options_)
                .paintCentered(
                    painter,
                    contentRect.adjusted(contentRect.width() * 0.2, contentRect.height() * 0.32,
                                         -contentRect.width() * 0.2, -contentRect.height() * 0.18),
                    maxCellSize);
            return;
        }
        drawCaptionFittedToRect(painter,
                                {contentRect.left(), contentRect.top(), contentRect.width(), 22},
                                Qt::AlignHCenter, 16, page.heading, true);
        drawCaptionFittedToRect(
            painter, {contentRect.left(), contentRect.bottom() - 12, contentRect.width(), 12},
            pageIndex % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft, 9, QString::number(pageIndex + 1));
        for (size_t indexOnPage = 0; indexOnPage < page.puzzleCount; ++indexOnPage) {
            const RatedBookPuzzle& puzzle = puzzles_[page.firstPuzzleIndex + indexOnPage];
            const PageMazeRenderer renderer(
                page.isAnswerPage ? puzzle.solvedScene : Scene{puzzle.solvedScene.maze}, options_);
            const QRectF puzzleRect =
                computePuzzleRectOnPage(contentRect, page.puzzleCapacity, int(indexOnPage));
            const double scale =
                std::min(renderer.computeScaleToFit(puzzleRect.size()), maxCellSize);
            const double top = puzzleRect.center().y() - renderer.size().height() * scale / 2;
            const QString name = translateMessage(translateNoop("core", "Puzzle %1"))
                                     .arg(page.firstPuzzleIndex + indexOnPage + 1);
            drawCaptionFittedToRect(
                painter,
                {puzzleRect.left(), top - captionHeight, puzzleRect.width(), captionHeight - 4},
                Qt::AlignHCenter, page.puzzleCapacity == 1 ? 13 : 10,
                page.isAnswerPage
                    ? name
                    : name + "  ·  " + translateMessage(puzzle.difficulty.level().title));
            renderer.paintCentered(painter, puzzleRect, maxCellSize);
        }
    }

private:
    void appendPuzzleToPages(size_t index, bool startsNewPage, const BookPage& newPage) {
        if (startsNewPage || pages_.back().puzzleCount == size_t(newPage.puzzleCapacity)) {
            pages_.push_back(newPage);
        }
        pages_.back().puzzleCount = index + 1 - pages_.back().firstPuzzleIndex;
    }

    /// Page 0 is a right-hand page. The inner margin is the minimum gutter plus the amount by which
    /// `margin_` exceeds the minimum outer margin.
    QRectF computePageRectInsideMargins(int pageIndex) const {
        const double innerMargin =
            kdp::getMinGutterForPageCount(pageCount()) + margin_ - kdp::minOuterMargin;
        return QRectF({}, pageSize_)
            .adjusted(pageIndex % 2 == 0 ? innerMargin : margin_, margin_,
                      pageIndex % 2 == 0 ? -margin_ : -innerMargin, -margin_);
    }

    static QRectF computePuzzleRectOnPage(const QRectF& contentRect, int puzzleCapacity,
                                          int indexOnPage) {
        const int columnCount = puzzleCapacity >= 4 ? 2 : 1;
        const int rowCount = puzzleCapacity / columnCount;
        const int row = indexOnPage / columnCount;
        const QSizeF pitch((contentRect.width() + puzzleGap) / columnCount,
                           (contentRect.height() - headerHeight - footerHeight + puzzleGap) /
                               rowCount);
        return {contentRect.topLeft() +
                    QPointF(indexOnPage % columnCount * pitch.width(),
                            headerHeight + captionHeight + row * pitch.height()),
                pitch - QSizeF(puzzleGap, puzzleGap + captionHeight)};
    }

    double computePuzzleScaleForLayout(size_t index, int puzzleCapacity) const {
        return PageMazeRenderer(puzzles_[index].solvedScene, options_)
            .computeScaleToFit(
                computePuzzleRectOnPage(computePageRectInsideMargins(0), puzzleCapacity, 0).size());
    }

    QString title_;
    QSizeF pageSize_;
    double margin_;
    ImageExportOptions options_;
    std::vector<RatedBookPuzzle> puzzles_;
    std::vector<BookPage> pages_;
};

} // namespace

void checkMaxBookPageCount(int64_t pageCount) {
    if (pageCount > kdp::maxPageCount) {
        throw Error(
            translateNoop(
                "core", "The book would have at least %1 pages, and a paperback has at most 828."),
            pageCount);
    }
}

PagedDocument createPagedDocumentForBook(const BookSettings& settings,
                                         std::vector<RatedBookPuzzle> puzzles) {
    const auto layout = std::make_shared<const BookLayout>(settings, std::move(puzzles));
    PagedDocument pages{
        layout->pageSize(), layout->pageCount(), settings.title,
        [layout](QPainter& painter, int page) { layout->paintPage(painter, page); }};
    if (const auto maxPageCount = kdp::getMaxPageCountForTrimSize(pages.pageSize);
        maxPageCount && (pages.pageCount < kdp::minPageCount || pages.pageCount > *maxPageCount)) {
        pages.warnings.emplace_back(
            translateNoop(
                "core",
                "The page count is %1, and Amazon KDP accepts %2 to %3 pages on this paper."),
            pages.pageCount, kdp::minPageCount, *maxPageCount);
    }
    return pages;
}

} // namespace mazewright
