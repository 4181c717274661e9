#include "ui/help/manual_dialog.h"

#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace mazewright {

namespace {

constexpr int maxImageWidth = 700;
constexpr int maxTableImageWidth = 220;
constexpr std::array pageNames{"manual",     "designing", "importing",    "exporting",  "playing",
                               "algorithms", "gallery",   "command-line", "file-format"};

QString readManualPageMarkdown(const QString& page) {
    QFile file(":/docs/" + page);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

class ManualPageView : public QTextBrowser {
public:
    ManualPageView() {
        setOpenLinks(false);
        document()->setDocumentMargin(18);
    }

    void showMarkdownPage(const QString& page) {
        tableRows_ = readManualPageMarkdown(page).split('\n').filter("| ").join(' ');
        setMarkdown(readManualPageMarkdown(page));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
                format.setTopMargin(18);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setCellSpacing(0);
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setMargin(6);
                table->setFormat(format);
            }
        }
        moveCursor(QTextCursor::Start);
    }

    /// Searches by heading text, because Qt creates no anchors for Markdown headings.
    void scrollToHeading(const QString& anchor) {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(',').replace(' ', '-') == anchor) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
        }
    }

    QVariant loadResource(int /*type*/, const QUrl& name) override {
        QImage image(":/docs/" + name.path());
        const int maxWidth =
            int((tableRows_.contains(name.path()) ? maxTableImageWidth : maxImageWidth) *
                devicePixelRatioF());
        if (image.width() > maxWidth) {
            image = image.scaledToWidth(maxWidth, Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
        }
        return image;
    }

    /// Selects the next match of `query`, and scrolls it to one third of the view's height.
    bool selectNextSearchMatch(const QString& query) {
        const bool found = find(query);
        if (found) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() -
                                          height() / 3);
        }
        return found;
    }

private:
    QString tableRows_;
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Mazewright Manual"));
    auto* searchEdit = new QLineEdit;
    searchEdit->setObjectName("manualSearch");
    searchEdit->setPlaceholderText(tr("Search"));
    searchEdit->setAccessibleName(tr("Search"));
    searchEdit->setClearButtonEnabled(true);
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setSpacing(2);
    auto* view = new ManualPageView;
    view->setAccessibleName(tr("Page"));
    for (const char* page : pageNames) {
        const QString file = page + QString(".md");
        auto* item =
            new QListWidgetItem(readManualPageMarkdown(file).section('\n', 0, 0).mid(2), contents);
        item->setData(Qt::UserRole, file);
    }
    auto* gridLayout = new QGridLayout(this);
    gridLayout->addWidget(searchEdit, 0, 0);
    gridLayout->addWidget(contents, 1, 0);
    gridLayout->addWidget(view, 0, 1, 2, 1);
    for (QWidget* sidebarWidget : std::initializer_list<QWidget*>{searchEdit, contents}) {
        sidebarWidget->setFixedWidth(contents->sizeHintForColumn(0) + 30);
    }
    resize(contents->width() + maxImageWidth + 100, 660);

    const auto getPageFile = [contents](int row) {
        return contents->item(row)->data(Qt::UserRole).toString();
    };
    const auto showRow = [=](int row) {
        view->showMarkdownPage(getPageFile(row));
        view->selectNextSearchMatch(searchEdit->text());
    };
    connect(contents, &QListWidget::currentRowChanged, this, showRow);
    connect(view, &QTextBrowser::anchorClicked, this, [=](const QUrl& link) {
        for (int row = 0; row < contents->count(); ++row) {
            if (getPageFile(row) == link.path()) {
                contents->setCurrentRow(row);
            }
        }
        view->scrollToHeading(link.fragment());
    });
    connect(searchEdit, &QLineEdit::textChanged, this, [=](const QString& query) {
        int selectedRow = -1;
        for (int row = 0; row < contents->count(); ++row) {
            const bool matches = readManualPageMarkdown(getPageFile(row))
                                     .simplified()
                                     .contains(query, Qt::CaseInsensitive);
            contents->setRowHidden(row, !matches);
            selectedRow =
                matches && (selectedRow < 0 || row == contents->currentRow()) ? row : selectedRow;
        }
        if (selectedRow >= 0) {
            selectedRow == contents->currentRow() ? showRow(selectedRow)
                                                  : contents->setCurrentRow(selectedRow);
        }
    });
    connect(searchEdit, &QLineEdit::returnPressed, this, [=] {
        if (!view->selectNextSearchMatch(searchEdit->text())) {
            showRow(contents->currentRow());
        }
    });
    contents->setCurrentRow(0);
}

} // namespace mazewright
