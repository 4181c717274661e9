#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace mazewright {

/// Message bar above the views, visible until dismissed, with an optional action button.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    void showNotice(const QString& text, const QString& actionText = {},
                    std::function<void()> onAction = {});

private:
    QLabel* textLabel_;
    QPushButton* actionButton_;
    std::function<void()> onAction_;
};

} // namespace mazewright
