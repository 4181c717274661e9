#include "ui/widgets/forms.h"

#include <QAbstractItemView>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStandardItemModel>

namespace mazewright {

QComboBox* createComboBox(const char* objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

std::string getComboBoxCurrentDataString(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

void selectComboBoxItemByData(QComboBox* box, const std::string& name) {
    if (const int index = box->findData(QString::fromStdString(name)); index >= 0) {
        box->setCurrentIndex(index);
    }
}

void setComboBoxItemDisabledReason(QComboBox* box, int index, const QString& reason) {
    QStandardItem* item = qobject_cast<QStandardItemModel*>(box->model())->item(index);
    item->setEnabled(reason.isEmpty());
    item->setToolTip(reason);
}

QSpinBox* createSpinBox(const char* objectName, int minimum, int maximum, int value,
                        const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance("0000000"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QFormLayout* createFormLayout(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    form->setHorizontalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QVBoxLayout* createScrollLayoutWithFooter(QWidget* panel, QWidget* settings) {
    settings->layout()->setContentsMargins(10, 4, 8, 4);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(settings);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollArea->setMinimumWidth(panel->fontMetrics().height() * 16);
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(10, 0, 8, 4);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(scrollArea, 1);
    layout->addLayout(footer);
    return footer;
}

QPushButton* applyPrimaryButtonStyle(QPushButton* button) {
    button->setStyleSheet(
        "QPushButton { background: #2570dc; color: white; font-weight: bold; padding: 6px; border: "
        "2px solid #2570dc; border-radius: 4px }"
        "QPushButton:hover { background: #3a83ee } QPushButton:pressed { background: #1b57ad }"
        "QPushButton:focus { border-color: #9cc4ff }");
    return button;
}

QString stripMnemonicAndEllipsis(QString text) {
    // Chinese translations append the mnemonic in parentheses, as in "(&F)".
    return text.remove(QRegularExpression(R"(\(&.\)|[&…])"));
}

QLabel* createHeadingLabel(const QString& text) {
    auto* heading = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, 5, 0, 0);
    return heading;
}

QLabel* createWrappedHintLabel(const char* objectName) {
    auto* note = new QLabel;
    note->setObjectName(objectName);
    note->setWordWrap(true);
    note->setTextFormat(Qt::PlainText);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

QString formatTruncatedWarningList(std::span<const Error> warnings) {
    constexpr int maxLength = 500;
    QStringList truncated;
    for (const Error& error : warnings.first(std::min<size_t>(warnings.size(), 4))) {
        const QString warning = translateMessage(error);
        truncated += warning.size() > maxLength ? warning.left(maxLength) + "…" : warning;
    }
    return truncated.join('\n');
}

void showErrorDialog(QWidget* parent, const QString& message) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, "Mazewright", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace mazewright
