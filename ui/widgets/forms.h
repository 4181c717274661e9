#pragma once

#include "mazecore/i18n/translate.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <span>

namespace mazewright {

/// Creates a combo box whose width is independent of the length of its items.
QComboBox* createComboBox(const char* objectName);

/// Creates a combo box with one item per row of `table`: `title` as text and `name` as data.
template <typename Row>
QComboBox* createComboBox(const char* objectName, std::span<const Row> table) {
    QComboBox* box = createComboBox(objectName);
    for (const Row& row : table) {
        box->addItem(translateMessage(row.title), QString(row.name));
    }
    return box;
}

std::string getComboBoxCurrentDataString(const QComboBox* box);
/// Does nothing if no item has `name` as its data.
void selectComboBoxItemByData(QComboBox* box, const std::string& name);
/// Disables the item at `index`, with `reason` as its tooltip; an empty `reason` enables it.
void setComboBoxItemDisabledReason(QComboBox* box, int index, const QString& reason);

QSpinBox* createSpinBox(const char* objectName, int minimum, int maximum, int value,
                        const QString& suffix = {});
QFormLayout* createFormLayout(QWidget* parent);
/// Puts `settings` in a scroll area of `panel`, and returns the footer layout below it.
QVBoxLayout* createScrollLayoutWithFooter(QWidget* panel, QWidget* settings);
/// Styles `button` as the primary action of its panel, and returns it.
QPushButton* applyPrimaryButtonStyle(QPushButton* button);

/// Removes the mnemonic marker and the ellipsis from the menu item `text`.
QString stripMnemonicAndEllipsis(QString text);

QLabel* createHeadingLabel(const QString& text);
/// Creates a word-wrapped plain-text label in the placeholder text color.
QLabel* createWrappedHintLabel(const char* objectName = "");

/// Joins the first 4 `warnings`, one per line, each truncated to 500 characters.
QString formatTruncatedWarningList(std::span<const Error> warnings);
/// Shows `message` in a warning box without blocking the caller.
void showErrorDialog(QWidget* parent, const QString& message);

} // namespace mazewright
