#include "ui/widgets/notice_bar.h"

#include "ui/widgets/forms.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mazewright {

NoticeBar::NoticeBar()
    : textLabel_(createWrappedHintLabel("notice")), actionButton_(new QPushButton) {
    setObjectName("noticeBar");
    setStyleSheet("#noticeBar { background: rgba(37, 112, 220, 45) }");
    textLabel_->setForegroundRole(QPalette::WindowText);
    actionButton_->setObjectName("noticeOffer");
    auto* dismissButton = new QPushButton(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(textLabel_, 1);
    row->addWidget(actionButton_);
    row->addWidget(dismissButton);
    connect(dismissButton, &QPushButton::clicked, this, &QWidget::hide);
    // Call a copy, because the callback may call `showNotice`, which replaces `onAction_`.
    connect(actionButton_, &QPushButton::clicked, this, [this] {
        const auto onAction = onAction_;
        onAction();
    });
    hide();
}

void NoticeBar::showNotice(const QString& text, const QString& actionText,
                           std::function<void()> onAction) {
    textLabel_->setText(text);
    actionButton_->setText(actionText);
    actionButton_->setVisible(!actionText.isEmpty());
    onAction_ = std::move(onAction);
    show();
}

} // namespace mazewright
